from autograder.authoring import Edit, Mistake, Predict, Text


def program() -> None:
    risks = [0.9, 0.7, 0.6, 0.4, 0.2, 0.1]
    truth = [1, 0, 1, 1, 0, 1]

    for threshold in [0.7, 0.4, 0.2]:
        blocked = [y for y, risk in zip(truth, risks) if risk >= threshold]
        print(round(100 * sum(blocked) / len(blocked)), end=" ")


TASK = Predict(
    title=Text(es="Baja el umbral", en="Lower the threshold"),
    prompt=Text(
        es="""`risks` son las puntuaciones de seis pagos y `truth` dice cuáles eran fraude. Sin
        ejecutarlo, ¿qué imprime este programa? Escribe los tres números entre comillas, separados
        por espacios.""",
        en="""`risks` holds the scores of six payments, and `truth` says which were fraud. Without
        running it, what does this program print? Type the three numbers in quotes, with spaces
        between them.""",
    ),
    program=program,
    mistakes=[
        Mistake(
            "recall-for-precision",
            Edit("len(blocked)", "sum(truth)"),
            Text(
                es="Has dividido entre todos los fraudes: eso es la exhaustividad. El programa "
                "divide entre los pagos bloqueados.",
                en="You divided by all the frauds, which gives recall. The program divides by the "
                "blocked payments.",
            ),
        ),
        Mistake(
            "strictly-above",
            Edit(">=", ">"),
            Text(
                es="Con `>=`, el pago cuya puntuación es igual al umbral también se bloquea.",
                en="With `>=`, a payment whose score equals the threshold is blocked too.",
            ),
        ),
        Mistake(
            "blocks-low-scores",
            Edit(">=", "<="),
            Text(
                es="Has bloqueado las puntuaciones bajas. Se bloquea del umbral hacia arriba, así "
                "que al bajarlo entran más pagos.",
                en="You blocked the low scores. We block from the threshold upwards, so lowering "
                "it takes in more payments.",
            ),
        ),
        Mistake(
            "fraction",
            Edit("round(100 * sum(blocked) / len(blocked))", "sum(blocked) / len(blocked)"),
            Text(
                es="Esas son las fracciones. El programa las multiplica por 100.",
                en="Those are the fractions. The program multiplies them by 100.",
            ),
        ),
    ],
    hints=[
        Text(
            es="`blocked` guarda la verdad de cada pago bloqueado. Con 0.7 es `[1, 0]`.",
            en="`blocked` holds the truth about each blocked payment. At 0.7 it is `[1, 0]`.",
        ),
        Text(
            es="`sum` cuenta los unos y `len`, todos: cada número es la precisión, en porcentaje.",
            en="`sum` counts the ones and `len` counts them all: each number is the precision, as "
            "a percentage.",
        ),
    ],
    why=Text(
        es="El umbral solo baja, pero la precisión sube y luego cae. Por eso su curva tiene "
        "dientes de sierra.",
        en="The threshold only falls, yet precision rises and then drops. That is why its curve "
        "is jagged.",
    ),
)
