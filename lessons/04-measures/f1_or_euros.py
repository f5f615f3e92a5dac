from autograder.authoring import Choice, Option, Text

# Jinja fills the rows in, so that each language gets its own decimal mark.
ROWS = """|---|---|---|---|---|
        {% for at, tp, fp, fn in [(0.5, 10, 1, 10), (0.25, 14, 4, 6), (0.1, 18, 14, 2),
                                  (0.01, 20, 60, 0)] -%}
        {% set f1 = fl.Confusion(tp, fp, fn, 0).f1 -%}
        | {{ at | num(2) }} | {{ tp }} | {{ fp }} | {{ fn }} | {{ f1 | num(2) }} |
        {% endfor %}"""

TASK = Choice(
    title=Text(es="¿F1 o euros?", en="F1 or euros?"),
    prompt=Text(
        es=f"""En otra tienda, un fraude que se escapa cuesta 100 € y un cliente legítimo bloqueado,
        20 €. ¿Qué umbral le conviene?

        | Umbral | TP | FP | FN | F1 |
        {ROWS}""",
        en=f"""In another shop, a missed fraud costs 100 € and a blocked honest customer 20 €. Which
        threshold should it use?

        | Threshold | TP | FP | FN | F1 |
        {ROWS}""",
    ),
    options=[
        Option(
            "half-is-cheapest",
            Text(es="0,50", en="0.50"),
            Text(
                es="Es el umbral de costumbre y el que menos molesta, pero deja escapar la mitad "
                "de los fraudes, que son el error caro. Pon precio a cada fila.",
                en="It is the customary threshold and annoys the fewest, but it misses half the "
                "frauds, which are the dear error. Put a price on each row.",
            ),
        ),
        Option(
            "best-f1-is-cheapest",
            Text(es="0,25", en="0.25"),
            Text(
                es="Tiene el mejor F1, pero F1 trata igual los dos errores, y aquí uno cuesta "
                "cinco veces más que el otro.",
                en="It has the best F1, but F1 treats the two errors alike, and here one costs "
                "five times as much as the other.",
            ),
        ),
        Option(
            "right",
            Text(es="0,10", en="0.10"),
            Text(
                es="Cuesta {{ (2 * 100 + 14 * 20) | eur }}, frente a los "
                "{{ (6 * 100 + 4 * 20) | eur }} del umbral con mejor F1.",
                en="It costs {{ (2 * 100 + 14 * 20) | eur }}, against "
                "{{ (6 * 100 + 4 * 20) | eur }} for the threshold with the best F1.",
            ),
        ),
        Option(
            "best-recall-is-cheapest",
            Text(es="0,01", en="0.01"),
            Text(
                es="No se le escapa nada, pero las falsas alarmas también se pagan. Suma lo que "
                "cuestan las suyas.",
                en="It misses nothing, but false alarms are paid for too. Count how many it "
                "raises, and put a price on them.",
            ),
        ),
    ],
    why=Text(
        es="Con otros precios ganaría otra fila, y la columna de F1 seguiría igual.",
        en="At other prices another row would win, and the F1 column would be just the same.",
    ),
)
