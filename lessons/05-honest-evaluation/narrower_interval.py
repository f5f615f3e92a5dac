from autograder.authoring import Choice, Option, Text

TASK = Choice(
    title=Text(es="Un intervalo más estrecho", en="A narrower interval"),
    prompt=Text(
        es="""Tu prueba tiene 2000 pagos y 20 fraudes, y el intervalo de la exhaustividad es
        demasiado ancho para decidir nada. ¿Qué te dará uno más estrecho y de fiar?""",
        en="""Your test set has 2000 payments and 20 frauds, and the interval for recall is too wide
        to decide anything. What will give you a narrower one that you can trust?""",
    ),
    options=[
        Option(
            "more-honest",
            Text(
                es="Añadir a la prueba 100 000 pagos legítimos nuevos.",
                en="Adding 100,000 new honest payments to the test set.",
            ),
            Text(
                es="Conocerías mejor la FPR, pero en la exhaustividad no entra ni un pago "
                "legítimo.",
                en="You would know the FPR better, but not one honest payment goes into recall.",
            ),
        ),
        Option(
            "right",
            Text(
                es="Medirla también con 200 fraudes nuevos.",
                en="Measuring it on 200 new frauds as well.",
            ),
            Text(
                es="La exhaustividad es una parte de los fraudes: solo se conoce mejor viendo más "
                "fraudes distintos.",
                en="Recall is a share of the frauds: you can know it better only by seeing more "
                "different frauds.",
            ),
        ),
        Option(
            "copies-the-frauds",
            Text(
                es="Copiar diez veces cada uno de los 20 fraudes.",
                en="Copying each of the 20 frauds ten times.",
            ),
            Text(
                es="La fórmula daría un intervalo más estrecho, pero falso: supone casos "
                "independientes, y una copia no te dice nada nuevo.",
                en="The formula would give a narrower interval, but a false one: it assumes "
                "independent cases, and a copy tells you nothing new.",
            ),
        ),
        Option(
            "stratifies",
            Text(
                es="Repartir de nuevo, estratificando, para que caigan justo 20.",
                en="Splitting again, stratified, so that it gets exactly 20.",
            ),
            Text(
                es="Estratificar asegura cuántos fraudes caen en la prueba, pero siguen siendo 20.",
                en="Stratifying settles how many frauds fall in the test set, but there are still "
                "only 20.",
            ),
        ),
    ],
    why=Text(
        es="Con una clase rara, el tamaño de una prueba se cuenta en fraudes, no en pagos.",
        en="With a rare class, the size of a test set is counted in frauds, not in payments.",
    ),
)
