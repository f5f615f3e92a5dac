from autograder.authoring import Edit, Mistake, Predict, Text


def program() -> None:
    from sklearn.metrics import recall_score

    diagnosis = [0, 0, 0, 0, 0, 1, 1, 1, 1, 1]
    predicted = [0, 1, 1, 1, 1, 1, 1, 1, 1, 0]
    print(recall_score(diagnosis, predicted))


TASK = Predict(
    title=Text(es="¿La exhaustividad de qué?", en="The recall of what?"),
    prompt=Text(
        es="""Un compañero usa las etiquetas originales, con 0 para «maligno», y quiere saber qué
        parte de los malignos encuentra su modelo. Sin ejecutarlo, ¿qué imprime su programa?""",
        en="""A colleague uses the original labels, with 0 for “malignant”, and wants to know what
        share of the malignant tumours his model finds. Without running it, what does his program
        print?""",
    ),
    program=program,
    mistakes=[
        Mistake(
            "zero-is-positive",
            Edit("predicted))", "predicted, pos_label=0))"),
            Text(
                es="Eso es lo que él quería saber, pero scikit-learn no sabe qué significa cada "
                "etiqueta. ¿Qué clase mide si no se le dice nada?",
                en="That is what he wanted to know, but scikit-learn has no idea what the labels "
                "mean. Which class does it measure unless told?",
            ),
        ),
        Mistake(
            "swaps-precision-recall",
            Edit("recall_score", "precision_score"),
            Text(
                es="Divides entre los unos predichos, o entre todos los casos. La exhaustividad "
                "divide entre los positivos de verdad.",
                en="You divide by the predicted ones, or by all the cases. Recall divides by the "
                "cases that really are positive.",
            ),
        ),
        Mistake(
            "percentage",
            Edit("print(", "print(100 * "),
            Text(
                es="scikit-learn devuelve fracciones entre 0 y 1, no porcentajes.",
                en="scikit-learn returns fractions from 0 to 1, not percentages.",
            ),
        ),
    ],
    hints=[
        Text(
            es="Sin `pos_label`, la clase positiva es el 1, signifique lo que signifique.",
            en="Without `pos_label`, the positive class is 1, whatever it stands for.",
        ),
        Text(
            es="De las posiciones con un 1 en `diagnosis`, ¿qué parte tiene un 1 en `predicted`?",
            en="Of the positions with a 1 in `diagnosis`, what share have a 1 in `predicted`?",
        ),
    ],
    why=Text(
        es="Esa cifra tan buena es la de los benignos. De los cinco malignos, su modelo solo "
        "encuentra uno.",
        en="That good-looking figure is about the benign ones. Of the five malignant tumours, his "
        "model finds just one.",
    ),
)
