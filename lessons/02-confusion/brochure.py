from autograder.authoring import Choice, Option, Text

TASK = Choice(
    title=Text(es="El folleto", en="The brochure"),
    prompt=Text(
        es="Un folleto anuncia: «**Precisión del 98 %**: nuestro detector toma la decisión "
        "correcta en 98 de cada 100 pagos». Si la explicación es cierta, ¿qué sabes de los pagos "
        "que bloquea?",
        en="A brochure says: “**98 % precision**: our detector makes the right decision on 98 of "
        "every 100 payments.” If that explanation is true, what do you know about the payments "
        "that it blocks?",
    ),
    options=[
        Option(
            "accuracy-for-precision",
            Text(
                es="Que 98 de cada 100 son fraude, y solo 2 son honrados.",
                en="That 98 of every 100 are fraud, and only 2 are honest.",
            ),
            Text(
                es="Eso sería la precisión. El folleto usa la palabra, pero divide entre todos los "
                "pagos.",
                en="That would be precision. The brochure uses the word, but it divides by all the "
                "payments.",
            ),
        ),
        Option(
            "accuracy-for-recall",
            Text(
                es="Que entre ellos están 98 de cada 100 fraudes.",
                en="That they include 98 of every 100 frauds.",
            ),
            Text(
                es="Eso sería la exhaustividad. El folleto no habla de los fraudes, sino de todos "
                "los pagos.",
                en="That would be recall. The brochure speaks of all the payments, not of the "
                "frauds.",
            ),
        ),
        Option(
            "errors-are-all-blocks",
            Text(
                es="Que son justo 2 de cada 100 pagos de la tienda.",
                en="That they are exactly 2 of every 100 payments in the shop.",
            ),
            Text(
                es="Ese 2 % son los errores, que mezclan clientes bloqueados y fraudes que se "
                "escapan.",
                en="That 2 % is the errors, a mix of blocked customers and missed frauds.",
            ),
        ),
        Option(
            "right",
            Text(
                es="Muy poco: podrían ser todos honrados.",
                en="Very little: they could all be honest.",
            ),
            Text(
                es="Describe la exactitud. Con un 1 % de fraude, podría no atrapar nada, bloquear "
                "otro 1 % de pagos honrados y acertar el 98 %.",
                en="It describes accuracy. With 1 % fraud, it could catch nothing, block another 1 "
                "% of payments, all honest, and be right 98 % of the time.",
            ),
        ),
    ],
    why=Text(
        es="No te fíes del nombre de una medida: pregunta por su denominador.",
        en="Do not trust the name of a measure: ask for its denominator.",
    ),
)
