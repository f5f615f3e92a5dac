from autograder.authoring import Choice, Option, Text

TASK = Choice(
    title=Text(es="Lee el folleto", en="Read the brochure"),
    prompt=Text(
        es="""Un vendedor midió su detector con mitad de fraudes y mitad de pagos legítimos: área
        ROC de 0,97 y, con su umbral, un 95 % de precisión y un 90 % de exhaustividad. Tus fraudes y
        tus clientes son como los suyos, pero solo 1 de cada 1000 pagos es fraude. Con el mismo
        umbral, ¿qué puedes esperar?""",
        en="""A vendor measured a detector on half frauds and half honest payments: a ROC area of
        0.97 and, at its threshold, 95 % precision and 90 % recall. Your frauds and customers are
        like theirs, but only 1 payment in 1000 is fraud. At the same threshold, what can you
        expect?""",
    ),
    options=[
        Option(
            "right",
            Text(
                es="Un área ROC parecida, y que casi todos los bloqueados sean legítimos.",
                en="A similar ROC area, and nearly every blocked payment is honest.",
            ),
            Text(
                es="La exhaustividad y la FPR se mantienen, y con ellas la curva ROC. Pero hay 999 "
                "legítimos por fraude, y la precisión cae al "
                "{{ fl.precision_at_prevalence(0.9, 0.9 / 0.95 - 0.9, 0.001) | pct(0) }}.",
                en="Recall and FPR hold, and so does the ROC curve. But there are 999 honest "
                "payments to each fraud, and precision falls to "
                "{{ fl.precision_at_prevalence(0.9, 0.9 / 0.95 - 0.9, 0.001) | pct(0) }}.",
            ),
        ),
        Option(
            "precision-survives",
            Text(
                es="Un área ROC parecida, y que casi todos los bloqueados sean fraudes.",
                en="A similar ROC area, and nearly every blocked payment is fraud.",
            ),
            Text(
                es="La precisión no es solo del detector: depende de cuántos legítimos hay por "
                "cada fraude, y en tu tienda hay muchísimos más.",
                en="Precision does not belong to the detector alone: it depends on how many honest "
                "payments there are to each fraud, and your shop has far more.",
            ),
        ),
        Option(
            "roc-follows-prevalence",
            Text(
                es="Un área ROC mucho menor, porque habrá muchas más falsas alarmas por fraude.",
                en="A far smaller ROC area, as there will be many more false alarms to each fraud.",
            ),
            Text(
                es="Las habrá, pero la curva ROC no las ve: la FPR las divide entre los legítimos, "
                "que crecen en la misma proporción.",
                en="There will be, but the ROC curve cannot see them: FPR divides them by the "
                "honest payments, which grow in step.",
            ),
        ),
        Option(
            "recall-follows-prevalence",
            Text(
                es="Una exhaustividad mucho menor, porque habrá menos fraudes que encontrar.",
                en="A far lower recall, as there will be fewer frauds to find.",
            ),
            Text(
                es="Cada fraude recibe la misma puntuación, haya muchos o pocos. Atraparás menos "
                "en número, pero la misma parte.",
                en="Each fraud gets the same score, whether there are many or few. You will catch "
                "fewer in number, but the same share.",
            ),
        ),
    ],
    why=Text(
        es="El folleto no miente, pero no habla de tu tienda. Pide la exhaustividad y la FPR, y "
        "calcula tú la precisión.",
        en="The brochure does not lie, but it is not about your shop. Ask for recall and FPR, and "
        "work out the precision yourself.",
    ),
)
