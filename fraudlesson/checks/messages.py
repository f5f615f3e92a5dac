"""What the checks say. Backticks mark code."""

from fraudlesson.language import Text

NOT_ATTEMPTED = Text(
    es="Aún sin intentar: `{name}` sigue con `...`. Complétalo y ejecuta su celda; luego, esta.",
    en="Not attempted yet: `{name}` still has `...`. Fill it in and run its cell, then this one.",
)
NOT_ANSWERED = Text(es="Sin responder.", en="Not attempted.")
PART_BLANK = Text(
    es="Falta una parte: `{name}` sigue con `...`.",
    en="One part is missing: `{name}` still has `...`.",
)
WELL_FORMED = Text(
    es="Tu respuesta tiene la forma pedida. Eso aún no significa que sea correcta.",
    en="Your answer has the form asked for. That does not yet mean that it is right.",
)
EXAMPLES_PASS = Text(es="Los ejemplos salen bien.", en="The examples come out right.")
HIDDEN_TESTS_REMAIN = Text(
    es="Quedan pruebas ocultas, que se ejecutan al calificar.",
    en="Hidden tests remain; they run when your work is graded.",
)
UNDEFINED = Text(
    es="No encuentro `{name}`. Ejecuta la celda de tu respuesta, revisa si da error y no le "
    "cambies el nombre a `{name}`.",
    en="I cannot find `{name}`. Run your answer's cell, see whether it fails, and keep the name "
    "`{name}` as it is.",
)
HOW_TO_TYPE = Text(
    es="Una letra o un texto van entre comillas, y los decimales se escriben con punto.",
    en="A letter or a text goes in quotes, and decimals take a point.",
)
RAISES = Text(es="Tu código se detiene con `{error}`.", en="Your code stops with `{error}`.")
BORROWS = Text(
    es="Tu respuesta usa `{name}` de fraudlesson, que hace justo lo que se te pide. Escribe tú el "
    "cálculo.",
    en="Your answer uses fraudlesson's `{name}`, which does the very job asked of you. Write the "
    "calculation yourself.",
)
PRINTS = Text(
    es="Tu función imprime el resultado, pero no lo devuelve. Cambia `print` por `return`.",
    en="Your function prints its result but does not return it. Change `print` to `return`.",
)
RETURNS_NOTHING = Text(
    es="Tu función no devuelve nada. ¿Le falta un `return`?",
    en="Your function returns nothing. Is a `return` missing?",
)
PERCENTAGE = Text(
    es="Das un porcentaje y se pide una fracción entre 0 y 1: no multipliques por 100.",
    en="You give a percentage where a fraction from 0 to 1 is asked: do not multiply by 100.",
)
FRACTION = Text(
    es="Das una fracción y se pide un porcentaje: multiplica por 100.",
    en="You give a fraction where a percentage is asked: multiply by 100.",
)
ROUNDED = Text(
    es="Casi: parece que redondeas. Devuelve el valor sin redondear.",
    en="Nearly: you seem to round. Return the value unrounded.",
)
TEXT_FOR_NUMBER = Text(
    es="Devuelves un texto y se pide un número.", en="You return a text where a number is asked."
)
UNREADABLE = {
    "number": Text(
        es="`{name}` debe ser un solo número, como `7` o `1234.5`, sin separador de miles.",
        en="`{name}` must be one number, like `7` or `1234.5`, with no thousands separator.",
    ),
    "letter": Text(
        es="`{name}` debe ser la letra de una sola opción, entre comillas.",
        en="`{name}` must be the letter of one option, in quotes.",
    ),
    "text": Text(
        es="`{name}` debe ser un texto entre comillas.", en="`{name}` must be a text in quotes."
    ),
    "print": Text(
        es="`{name}` no imprime nada. Esta tarea pide `print`, no `return`.",
        en="`{name}` prints nothing. This task asks for `print`, not `return`.",
    ),
}
WRONG = Text(
    es="Tu respuesta no da el resultado esperado. Relee el enunciado y rehazla paso a paso; si es "
    "código, síguelo a mano con un caso muy pequeño.",
    en="Your answer does not give the expected result. Read the task again and redo it step by "
    "step; if it is code, follow it by hand on a tiny case.",
)
CONSTANT = Text(
    es="Tu función da lo mismo con cualquier dato. Calcula el resultado a partir de sus "
    "parámetros, no de valores fijos ni de variables del cuaderno.",
    en="Your function gives the same for every input. Work the result out from its parameters, "
    "not from fixed values or the notebook's variables.",
)
DID_NOT_FINISH = Text(
    es="Tu código no terminó a tiempo. Busca un bucle que nunca acabe.",
    en="Your code did not finish in time. Look for a loop that never ends.",
)
NO_IDENTITY = Text(
    es="Escribe tu identificador en `student_id`, al principio, y ejecuta todo de nuevo.",
    en="Type your id in `student_id`, at the top, and run everything again.",
)
CASE = Text(es="Con", en="With")
EXPECTED = Text(es="Se esperaba", en="Expected")
ACTUAL = Text(es="Tu código da", en="Your code gives")
EXAMPLE_FAILS = Text(es="Un ejemplo no sale bien.", en="An example does not come out right.")
