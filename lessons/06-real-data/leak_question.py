from autograder.authoring import Choice, Option, Text

TASK = Choice(
    title=Text(es="¿Dónde está la fuga?", en="Where is the leak?"),
    prompt=Text(
        es="Cuatro compañeros cuentan lo que han hecho. ¿Quién tiene una fuga de datos?",
        en="Four colleagues tell you what they did. Whose work has data leakage?",
    ),
    options=[
        Option(
            "transform-is-leak",
            Text(
                es="«Escalé los datos de prueba con las medias de los datos de entrenamiento».",
                en="“I scaled the test set with the means that I had found on the training set.”",
            ),
            Text(
                es="Eso es justo lo que hace el *pipeline*. La información va del entrenamiento a "
                "la prueba; la fuga es el camino contrario.",
                en="That is just what the pipeline does. Information goes from training to test; "
                "a leak goes the other way.",
            ),
        ),
        Option(
            "right",
            Text(
                es="«Elegí las columnas que mejor separaban las clases y luego partí los datos».",
                en="“I kept the columns that best told the classes apart, then split the data.”",
            ),
            Text(
                es="Para elegir las columnas miró las etiquetas de todas las filas, también las "
                "que luego serían de prueba.",
                en="Picking the columns used the labels of every row, including those that later "
                "became the test set.",
            ),
        ),
        Option(
            "relabelling-is-leak",
            Text(
                es="«Di la vuelta a las etiquetas de todas las filas antes de repartirlas».",
                en="“I flipped the labels of all the rows before I split them.”",
            ),
            Text(
                es="Es una regla fija, que no aprende nada de los datos: da igual aplicarla antes "
                "o después de la partición.",
                en="That is a fixed rule, which learns nothing from the data: before or after the "
                "split makes no difference.",
            ),
        ),
        Option(
            "validation-is-leak",
            Text(
                es="«Probé veinte umbrales con la validación y me quedé con el más barato».",
                en="“I tried twenty thresholds on the validation set and kept the cheapest.”",
            ),
            Text(
                es="Para eso está la validación. La prueba sigue intacta.",
                en="That is what the validation set is for. The test set is still untouched.",
            ),
        ),
    ],
    why=Text(
        es="Todo paso que aprenda algo de los datos, sea una media o qué columnas usar, va después "
        "de la partición.",
        en="Any step that learns from the data, be it a mean or which columns to use, comes after "
        "the split.",
    ),
)
