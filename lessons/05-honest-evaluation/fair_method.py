from autograder.authoring import Choice, Option, Text

TASK = Choice(
    title=Text(es="¿De quién te fías?", en="Whom do you trust?"),
    prompt=Text(
        es="""Cuatro equipos dan el coste de su detector. ¿Cuál de los métodos **no** tiende a dar
        una cifra optimista?""",
        en="""Four teams report what their detector costs. Which of the methods does **not** tend to
        give an optimistic figure?""",
    ),
    options=[
        Option(
            "scores-on-training",
            Text(
                es="Ajustar el modelo y el umbral con todos los pagos, y dar su coste en ellos.",
                en="Fit the model and the threshold on all the payments and give the cost there.",
            ),
            Text(
                es="Es examinarse con los ejercicios ya resueltos: no queda ningún pago nuevo con "
                "el que medir.",
                en="That is sitting an exam on the exercises already solved: no new payment is "
                "left to measure on.",
            ),
        ),
        Option(
            "reports-validation",
            Text(
                es="Comparar 5 umbrales en validación y dar el coste del mejor en validación.",
                en="Compare 5 thresholds on validation data and give the best one's cost there.",
            ),
            Text(
                es="Da igual cómo se llamen los datos: si eligieron al ganador, su coste en ellos "
                "lleva la suerte dentro.",
                en="The name of the data does not matter: if it chose the winner, the winner's "
                "cost on it has the luck built in.",
            ),
        ),
        Option(
            "tunes-on-test",
            Text(
                es="Elegir el umbral de 5 modelos en validación y dar el menor de sus costes en la "
                "prueba.",
                en="Choose thresholds for 5 models on validation data and give the lowest of their "
                "test costs.",
            ),
            Text(
                es="Los umbrales están bien elegidos, pero quedarse con el mejor modelo también es "
                "elegir, y eso se ha hecho con la prueba.",
                en="The thresholds are well chosen, but keeping the best model is choosing too, "
                "and that was done on the test set.",
            ),
        ),
        Option(
            "right",
            Text(
                es="Comparar 500 umbrales en validación y dar el coste del mejor en la prueba.",
                en="Compare 500 thresholds on validation data and give the best one's test cost.",
            ),
            Text(
                es="Por muchos candidatos que haya, la prueba no ha intervenido en la elección. La "
                "cifra puede salir alta o baja por azar, pero no tira hacia un lado.",
                en="However many candidates there are, the test set had no say in the choice. The "
                "figure may be high or low by chance, but it does not lean one way.",
            ),
        ),
    ],
    why=Text(
        es="Ante cualquier cifra, pregunta si los datos que la dan sirvieron para decidir algo.",
        en="Of any figure, ask whether the data behind it was used to decide anything.",
    ),
)
