from autograder.authoring import Choice, Option, Text

TASK = Choice(
    title=Text(es="Vuelve el vendedor", en="The vendor is back"),
    prompt=Text(
        es="""En tu tienda, el 1 % de los pagos es fraude. ¿Cuál de estos datos basta, por sí solo,
        para saber que un detector ha aprendido algo útil?""",
        en="""In your shop, 1 % of payments are fraud. Which of these facts is enough, on its own,
        to show that a detector has learnt something useful?""",
    ),
    options=[
        Option(
            "trusts-accuracy",
            Text(
                es="Con 3000 pagos nuevos, acierta en 2970: un 99 % de exactitud.",
                en="Of 3000 new payments it is right on 2970, which is 99 % accuracy.",
            ),
            Text(
                es="No bloquear nunca también saca un 99 %. Puede que no atrape ni un fraude.",
                en="Never blocking scores 99 % too. It may not catch a single fraud.",
            ),
        ),
        Option(
            "scores-on-training",
            Text(
                es="Con los 3000 pagos de los que aprendió, no comete ni un error.",
                en="On the 3000 payments that it learnt from, it makes no error at all.",
            ),
            Text(
                es="El memorizador tampoco, y luego no atrapa nada. Mide con pagos nuevos.",
                en="Nor does the memoriser, which then catches nothing. Measure on new payments.",
            ),
        ),
        Option(
            "right",
            Text(
                es="Con 3000 pagos nuevos, bloquea 25, y 20 de ellos eran fraude.",
                en="Of 3000 new payments it blocks 25, and 20 of those were fraud.",
            ),
            Text(
                es="Son pagos nuevos, con unos 30 fraudes, y encuentra 20 sin bloquear casi nada "
                "más.",
                en="The payments are new, with about 30 frauds, and it finds 20 while blocking "
                "little else.",
            ),
        ),
        Option(
            "blocks-everything",
            Text(
                es="Con 3000 pagos nuevos, no se le escapa ninguno de los 30 fraudes.",
                en="Of 3000 new payments 30 are fraud, and it misses none of them.",
            ),
            Text(
                es="Bloquear todos los pagos consigue lo mismo. Falta saber a cuántos clientes "
                "legítimos bloquea.",
                en="Blocking every payment does the same. You need to know how many honest "
                "customers it blocks.",
            ),
        ),
    ],
    why=Text(
        es="Ante cualquier cifra, pregúntate si un detector tonto la conseguiría también.",
        en="Faced with any figure, ask whether a silly detector would reach it too.",
    ),
)
