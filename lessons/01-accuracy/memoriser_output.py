from autograder.authoring import Edit, Mistake, Predict, Text


def program() -> None:
    known_frauds = [4.5, 7.2, 9.0]

    def caught(frauds: list[float]) -> int:
        return len([ratio for ratio in frauds if ratio in known_frauds])

    yesterday = [4.5, 7.2, 9.0]
    today = [4.51, 7.2, 8.9, 11.0]
    print(caught(yesterday), caught(today))


TASK = Predict(
    title=Text(es="Predice la salida", en="Predict the output"),
    prompt=Text(
        es="""Este memorizador aprendió los fraudes de ayer. Sin ejecutarlo, ¿qué imprime? Escribe
        los dos números entre comillas, separados por un espacio. (`[x for x in lista if condición]`
        es la lista de los `x` que cumplen la condición).""",
        en="""This memoriser learnt yesterday's frauds. Without running it, what does it print?
        Type the two numbers in quotes, with a space between them. (`[x for x in items if
        condition]` is the list of those `x` that meet the condition.)""",
    ),
    program=program,
    mistakes=[
        Mistake(
            "learns-the-rule",
            Edit("ratio in known_frauds", "ratio >= min(known_frauds)"),
            Text(
                es="Tú ves que un cociente alto es sospechoso; el memorizador, no. Solo reconoce "
                "los números de su lista.",
                en="You can see that a high ratio is suspect; the memoriser cannot. It knows only "
                "the numbers on its list.",
            ),
        ),
        Mistake(
            "near-is-enough",
            Edit("ratio in known_frauds", "round(ratio, 1) in known_frauds"),
            Text(
                es="`in` busca el valor exacto: `4.51` no es `4.5`.",
                en="`in` looks for the exact value: `4.51` is not `4.5`.",
            ),
        ),
        Mistake(
            "never-repeats",
            Edit("caught(today))", "0)"),
            Text(
                es="Con datos nuevos casi nunca acierta, pero compara las dos listas número a "
                "número.",
                en="It hardly ever catches new frauds, but compare the two lists number by number.",
            ),
        ),
        Mistake(
            "lists-for-counts",
            Edit("return len(", "return ("),
            Text(
                es="Esos son los fraudes que reconoce, pero `len` devuelve cuántos son.",
                en="Those are the frauds that it recognises, but `len` returns how many there are.",
            ),
        ),
    ],
    hints=[
        Text(
            es="`caught` cuenta cuántos números de una lista están también en `known_frauds`.",
            en="`caught` counts how many numbers of a list are also in `known_frauds`.",
        ),
        Text(
            es="Los de ayer están todos. De los de hoy, ¿cuáles están, con los mismos decimales?",
            en="Yesterday's are all there. Which of today's are, with the very same decimals?",
        ),
    ],
    why=Text(
        es="Pleno con lo que ya vio y, con lo nuevo, solo una casualidad. Medir con los datos de "
        "ayer no dice nada de hoy.",
        en="Full marks on what it has seen and, on what is new, one fluke. Measuring on "
        "yesterday's data says nothing about today.",
    ),
)
