from autograder.authoring import Edit, Mistake, Predict, Text


def program() -> None:
    missed, blocked = 200, 20

    for p in [0.05, 0.25]:
        if_passed = p * missed
        if_blocked = (1 - p) * blocked
        print(round(min(if_passed, if_blocked)), end=" ")


TASK = Predict(
    title=Text(es="El coste esperado", en="The expected cost"),
    prompt=Text(
        es="""Otra tienda decide sobre dos pagos. Allí un FN cuesta `missed` y un FP, `blocked`. Sin
        ejecutarlo, ¿qué imprime este programa? Escribe los dos números entre comillas, separados
        por un espacio.""",
        en="""Another shop, where an FN costs `missed` and an FP costs `blocked`, decides on two
        payments. Without running it, what does this program print? Type the two numbers in quotes,
        with a space between them.""",
    ),
    program=program,
    mistakes=[
        Mistake(
            "half-is-cheapest",
            Edit("min(if_passed, if_blocked)", "if_passed"),
            Text(
                es="Dejas pasar los dos pagos, como si el umbral fuera 0,5. `min` se queda con la "
                "decisión más barata, aunque el pago sea probablemente legítimo.",
                en="You let both payments through, as if the threshold were 0.5. `min` keeps the "
                "cheaper decision, even when the payment is probably honest.",
            ),
        ),
        Mistake(
            "swaps-the-prices",
            Edit("200, 20", "20, 200"),
            Text(
                es="Has cruzado los precios. `missed`, el fraude que se escapa, es el caro.",
                en="You swapped the prices. `missed`, the fraud that gets away, is the dear one.",
            ),
        ),
        Mistake(
            "blocking-always-costs",
            Edit("(1 - p) * blocked", "blocked"),
            Text(
                es="Bloquear solo cuesta si el pago era legítimo, y eso pasa con probabilidad "
                "`1 - p`.",
                en="Blocking costs only if the payment was honest, which has probability `1 - p`.",
            ),
        ),
        Mistake(
            "dearer-decision",
            Edit("min(", "max("),
            Text(
                es="Das el coste de la peor decisión. `min` elige el menor de los dos.",
                en="You give the cost of the worse decision. `min` picks the lower of the two.",
            ),
        ),
        Mistake(
            "blocks-both",
            Edit("min(if_passed, if_blocked)", "if_blocked"),
            Text(
                es="Bloqueas los dos pagos. Si el fraude es muy improbable, sale más barato dejar "
                "pasar el pago: compara los dos costes cada vez.",
                en="You block both payments. When fraud is unlikely enough, letting the payment "
                "through is cheaper: compare the two costs each time.",
            ),
        ),
    ],
    hints=[
        Text(
            es="Para cada `p`, calcula los dos costes y quédate con el menor.",
            en="For each `p`, work out both costs and keep the lower.",
        ),
        Text(
            es="Con `p = 0.05`, compara 0.05 × 200 con 0.95 × 20.",
            en="With `p = 0.05`, compare 0.05 × 200 with 0.95 × 20.",
        ),
    ],
    why=Text(
        es="El primero pasa y el segundo se bloquea: entre los dos queda el umbral de esa tienda, "
        "{{ fl.threshold_from_costs(200, 20) | num(3) }}.",
        en="The first goes through and the second is blocked: between them lies that shop's "
        "threshold, {{ fl.threshold_from_costs(200, 20) | num(3) }}.",
    ),
)
