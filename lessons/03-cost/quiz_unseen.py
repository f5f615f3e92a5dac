from autograder.authoring import Choice, Option, Text

TASK = Choice(
    title=Text(es="Datos nunca vistos", en="Unseen data"),
    prompt=Text(
        es="¿Por qué se mide un modelo con pagos que no usó para entrenar?",
        en="Why is a model measured on payments that it was not trained on?",
    ),
    options=[
        Option(
            "right",
            Text(
                es="Porque con los otros sacaría buena nota solo con memorizarlos.",
                en="Because on the others it could score well just by memorising.",
            ),
            Text(
                es="El memorizador era perfecto en el entrenamiento y no atrapaba nada en la "
                "prueba.",
                en="The memoriser was perfect on the training set and caught nothing in the test.",
            ),
        ),
        Option(
            "test-teaches",
            Text(
                es="Porque así aprende también de ellos y acaba siendo mejor modelo.",
                en="Because that way it learns from them too, and ends up a better model.",
            ),
            Text(
                es="De la prueba no aprende nada: `w` y `b` ya están fijados. Solo sirve para "
                "medir.",
                en="It learns nothing from the test: `w` and `b` are already fixed. The test only "
                "measures.",
            ),
        ),
        Option(
            "test-has-more-fraud",
            Text(
                es="Porque en los datos de prueba hay más fraude que atrapar.",
                en="Because the test set has more fraud to catch.",
            ),
            Text(
                es="Las dos partes salen del mismo mes. Si una tiene más fraude, es por azar.",
                en="Both parts come from the same month. If one has more fraud, that is chance.",
            ),
        ),
        Option(
            "test-is-exact",
            Text(
                es="Porque así sabemos la cifra exacta que dará el mes que viene.",
                en="Because that tells us the exact figure that it will get next month.",
            ),
            Text(
                es="Es una estimación, y con pocos fraudes varía mucho de una prueba a otra.",
                en="It is an estimate, and with few frauds it varies a lot from one test to "
                "another.",
            ),
        ),
    ],
    why=Text(
        es="La tienda usará el modelo con pagos que aún no existen. La prueba hace sus veces.",
        en="The shop will use the model on payments that do not exist yet. The test set stands in "
        "for them.",
    ),
)
