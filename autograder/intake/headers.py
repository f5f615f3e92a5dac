"""What the columns of a sheet are called, in English and in Spanish."""

from autograder.spelling import words

# Spelled as `words` leaves them. Where a sheet has several names of one role, the first wins.
NAMES = {
    "number": """id number, numero de id, numero id, sis user id, student id, studentid,
        student number, student no, id de estudiante, id del estudiante, id estudiante, id alumno,
        id del alumno, numero de estudiante, numero de alumno, nia, niu, niub, nip, matricula,
        numero de matricula, no matricula, expediente, no expediente, codigo, legajo, carnet, sid,
        dni, dni nie, nif, documento, rut, cedula""",
    "id": "id, user id, userid",
    "identifier": "identifier, identificador",
    "login": """username, user name, nombre de usuario, usuario, sis login id, login, login id,
        netid""",
    "email": """email address, e mail address, email, e mail, mail, direccion de correo,
        direccion de correo electronico, direccion email, correo electronico, correo""",
    "canvas": "canvas id, canvas user id",
    "name": """full name, nombre completo, student, student name, estudiante, alumno, alumno a,
        nombre y apellidos, apellidos y nombre, apellidos nombre""",
    "first": "first name, firstname, given name, nombre, nombres, name",
    "last": "last name, lastname, surname, family name, apellidos, apellido, apellido s",
    "section": "section, seccion",
    "status": "status, estado, estatus",
    "grade": "grade, calificacion, nota",
    "maximum": "maximum grade, max grade, calificacion maxima, nota maxima",
    "scale": "scale, escala",
    "changeable": """grade can be changed, la calificacion puede ser cambiada,
        la calificacion puede cambiarse""",
    "submitted": """last modified submission, ultima modificacion entrega,
        ultima modificacion envio, submitted at, submission date, fecha de entrega""",
    "graded": "last modified grade, ultima modificacion calificacion",
    "comments": "feedback comments, comentarios de retroalimentacion, comentarios de retroaccion",
    "workflow": """marking workflow state,
        estado del workflow flujo de trabajo de calificaciones""",
    "group": "group, grupo, team, equipo, group name, nombre del grupo",
    "extension": "extension, extension until, extended until, prorroga, ampliacion, plazo ampliado",
    "extra_days": "extension days, extra days, dias de prorroga, prorroga dias, dias extra",
    "due": "due date, deadline, fecha limite",
}
IDS = ("number", "id", "identifier", "login", "email", "canvas")


def roles(header: list[str]) -> dict[str, int]:
    """The column of each role that the header has."""
    columns = {words(cell): column for column, cell in reversed(list(enumerate(header)))}
    found: dict[str, int] = {}
    for role, names in NAMES.items():
        for name in map(str.strip, names.split(",")):
            if name in columns:
                found.setdefault(role, columns[name])
    return found
