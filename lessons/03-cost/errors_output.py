from autograder.authoring import Edit, Mistake, Predict, Text


def program() -> None:
    fraud_scores = [0.9, 0.6, 0.3, 0.2, 0.05]
    honest_scores = [0.45, 0.4, 0.3, 0.25, 0.1, 0.01]

    for cut in [0.5, 0.2]:
        fn = len([score for score in fraud_scores if score < cut])
        fp = len([score for score in honest_scores if score >= cut])
        print(fn, fp, end=" ")


TASK = Predict(
    title=Text(es="Predice la salida", en="Predict the output"),
    prompt=Text(
        es="Este programa cuenta los errores con un umbral y después con otro más bajo. Sin "
        "ejecutarlo, ¿qué imprime? Escribe los cuatro números entre comillas, separados por "
        "espacios.",
        en="This program counts the errors at one threshold and then at a lower one. Without "
        "running it, what does it print? Type the four numbers in quotes, with spaces between "
        "them.",
    ),
    program=program,
    mistakes=[
        Mistake(
            "tie-gets-through",
            Edit("score < cut", "score <= cut"),
            Text(
                es="Una puntuación igual al umbral lo alcanza: ese fraude se bloquea, no se "
                "escapa.",
                en="A score equal to the threshold reaches it: that fraud is blocked, not missed.",
            ),
        ),
        Mistake(
            "swaps-fp-fn",
            Edit("print(fn, fp", "print(fp, fn"),
            Text(
                es="En cada pareja va primero `fn`, los fraudes que se escapan, y luego `fp`, los "
                "legítimos bloqueados.",
                en="In each pair `fn` comes first, the missed frauds, and then `fp`, the blocked "
                "honest payments.",
            ),
        ),
        Mistake(
            "counts-caught",
            Edit("score < cut", "score >= cut"),
            Text(
                es="Cuentas los fraudes atrapados. `fn` son los que se quedan por debajo del "
                "umbral.",
                en="You count the caught frauds. `fn` is those that stay below the threshold.",
            ),
        ),
        Mistake(
            "one-round",
            Edit("[0.5, 0.2]", "[0.5]"),
            Text(
                es='Esa es solo la primera vuelta del bucle. Con `end=" "`, la segunda sigue en la '
                "misma línea.",
                en='That is only the first pass of the loop. With `end=" "`, the second follows on '
                "the same line.",
            ),
        ),
    ],
    hints=[
        Text(
            es="Empieza con 0,5: ¿cuántos fraudes quedan por debajo? ¿Cuántos legítimos llegan?",
            en="Start with 0.5: how many frauds stay below it? How many honest payments reach it?",
        ),
        Text(
            es="Repite con 0,2, y recuerda que `0.2 < 0.2` es falso.",
            en="Do the same with 0.2, and remember that `0.2 < 0.2` is false.",
        ),
    ],
    why=Text(
        es="Mover el umbral cambia un error por el otro. Para saber si el cambio compensa hacen "
        "falta los precios.",
        en="Moving the threshold trades one error for the other. It takes the prices to tell "
        "whether the trade pays.",
    ),
)
