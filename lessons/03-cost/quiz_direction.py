from autograder.authoring import Choice, Option, Text

TASK = Choice(
    title=Text(es="¿Subir o bajar?", en="Up or down?"),
    prompt=Text(
        es="Un fraude que se escapa cuesta 250 € y un cliente bloqueado, 10 €. El umbral está en "
        "0,5. ¿Qué conviene hacer con él?",
        en="A missed fraud costs 250 € and a blocked customer 10 €. The threshold is at 0.5. What "
        "should you do with it?",
    ),
    options=[
        Option(
            "raises-to-catch-more",
            Text(
                es="Subirlo, para ser más estrictos y atrapar más fraude.",
                en="Raise it, to be stricter and catch more fraud.",
            ),
            Text(
                es="Un umbral más alto exige más sospecha para bloquear, así que atrapa menos.",
                en="A higher threshold takes more suspicion to block, so it catches less.",
            ),
        ),
        Option(
            "right",
            Text(
                es="Bajarlo, aunque bloquee a más clientes legítimos.",
                en="Lower it, even if it blocks more honest customers.",
            ),
            Text(
                es="Cada fraude más que atrapas paga 25 falsas alarmas.",
                en="Each extra fraud that you catch pays for 25 false alarms.",
            ),
        ),
        Option(
            "half-is-cheapest",
            Text(
                es="Dejarlo: 0,5 es el equilibrio entre los dos errores.",
                en="Leave it: 0.5 is the balance between the two errors.",
            ),
            Text(
                es="0,5 trata los dos errores como si costaran lo mismo, y uno cuesta 25 veces "
                "más.",
                en="0.5 treats the two errors as if they cost the same, and one costs 25 times as "
                "much.",
            ),
        ),
        Option(
            "blocks-everything",
            Text(
                es="Ponerlo en 0, para que no se escape ningún fraude.",
                en="Set it to 0, so that no fraud at all gets away.",
            ),
            Text(
                es="Bloquearías a todo el mundo. Hay tantos clientes legítimos que, a 10 € cada "
                "uno, cuestan más que todo el fraude.",
                en="You would block everybody. There are so many honest customers that, at 10 € "
                "each, they cost more than all the fraud.",
            ),
        ),
    ],
    why=Text(
        es="El umbral se mueve para evitar el error caro, hasta que los errores baratos se comen "
        "el ahorro.",
        en="The threshold moves to avoid the dear error, until the cheap errors eat up the saving.",
    ),
)
