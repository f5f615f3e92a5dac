from autograder.authoring import Identity, Text

TASK = Identity(
    title=Text(es="Antes de nada, tu identificador", en="First of all, your id"),
    prompt=Text(
        es="""Escribe entre comillas tu identificador de estudiante, el que usas en la plataforma
        del curso. Dan igual las mayúsculas y los espacios. **Revísalo ahora:** si lo cambias
        después, cambian tus datos, y tendrás que ejecutarlo todo de nuevo y corregir los números
        que hayas escrito a mano.""",
        en="""Type your student id in quotes, the one that you use on the course's platform. Letter
        case and spaces do not matter. **Check it now:** if you change it later your data changes,
        and you will have to run everything again and correct any numbers that you typed.""",
    ),
)
