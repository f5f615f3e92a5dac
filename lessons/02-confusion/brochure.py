from autograder.authoring import Choice, Option, Text

TASK = Choice(
    title=Text(es="El folleto", en="The brochure"),
    prompt=Text(
        es="Un folleto anuncia: «**Precisión del 98 %**: nuestro detector toma la decisión "
        "correcta en 98 de cada 100 pagos». Si eso se cumple en tu tienda, con un 1 % de fraude, "
        "¿qué sabes de los pagos que bloquea?",
        en="A brochure says: “**98 % precision**: our detector makes the right decision on 98 of "
        "every 100 payments.” If that holds in your shop, with 1 % fraud, what do you know "
        "about the payments that it blocks?",
    ),
    options=[
        Option(
            "accuracy-for-precision",
            Text(
                es="Que 98 de cada 100 son fraude, y solo 2 son legítimos.",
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
                es="Que son, como mucho, 2 de cada 100 pagos de la tienda.",
                en="That they are at most 2 of every 100 payments in the shop.",
            ),
            Text(
                es="Ese 2 % son los errores, que mezclan clientes bloqueados y fraudes que se "
                "escapan. Los fraudes atrapados son bloqueos y no entran en él.",
                en="That 2 % is the errors, a mix of blocked customers and missed frauds. "
                "Caught frauds are blocks too, and are not in it.",
            ),
        ),
        Option(
            "right",
            Text(
                es="Que entre ellos puede no haber ni un fraude.",
                en="That there may be no fraud among them.",
            ),
            Text(
                es="Describe la exactitud. Con un 1 % de fraude, podría no atrapar nada, bloquear "
                "otro 1 % de pagos legítimos y acertar el 98 %.",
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
