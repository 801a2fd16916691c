from chomp_app.homework.ready_made import READY_MADE
from chomp_driving import Chomp
from gamekit.fields import write_fields


def link_from(teacher):
    teacher.settle()
    fields = teacher.mode("homework").pupils_fields()
    return write_fields(fields, 2) if fields else ""


def problem(teacher):
    teacher.settle()
    return teacher.texts.tell("en", teacher.mode("homework").problem())


def test_every_ready_made_set_can_be_won():
    teacher = Chomp("mode=homework")
    for name in READY_MADE:
        teacher.do("choose_set", name, teacher.say)
        assert not teacher.mode("homework").pupils_fields()  # The solver has not looked yet.
        assignment = Chomp(link_from(teacher)).state.shown().work.assignment
        assert assignment.title == teacher.say("set_" + name)
        assert assignment.question.endswith("?")
        assert len(assignment.positions) >= 4


def test_her_own_set_is_one_link_and_outlasts_a_reload():
    teacher = Chomp("mode=homework")
    teacher.do("type_positions", "1. $2\\times 5$\n2. (4, 3, 2)\n3. d72")
    teacher.do("begin_shaping")
    teacher.bite(14, 23)
    teacher.do("add_shape")
    teacher.do("set_title", " 7B &  7C ")
    teacher.do("set_question", "Is n = m #1?")
    teacher.reload()
    assert link_from(teacher) == (
        "tasks=2x5;4,3,2;d72;3,2,2&title=7B%20%26%207C&question=Is%20n%20%3D%20m%20%231?&v=2"
    )


def test_a_position_that_cannot_be_won_is_pointed_out_and_gives_no_link():
    teacher = Chomp("mode=homework")
    teacher.do("type_positions", "2x2; 3,2; 2x3; 5,3,2")
    assert "task 2, 4." in problem(teacher)
    assert not link_from(teacher)
    teacher.do("remove", 3)
    teacher.do("remove", 1)
    assert link_from(teacher) == "tasks=2x2;2x3&v=2"


def test_a_bad_list_names_its_cause_and_gives_no_link():
    teacher = Chomp("mode=homework")
    teacher.do("type_positions", "2x2")
    for text, cause in (
        ("2x2;" * 11, "10 positions at most"),
        ("2x2; 13x2", "12 blocks at most"),
        ("d30", "more than two prime factors"),
        ("d12:4,1", "does not fit"),
        ("2,3", "No row can be longer"),
    ):
        teacher.do("type_positions", text)
        assert cause in problem(teacher), text
        assert not link_from(teacher)
    teacher.do("type_positions", "2x2;" * 10)
    teacher.do("begin_shaping")
    assert "10 positions" in teacher.do("add_shape")


def test_a_stage_keeps_her_own_words_and_her_tasks_can_be_taken_back():
    teacher = Chomp("mode=homework")
    teacher.do("choose_set", "square", teacher.say)
    teacher.do("choose_stage", "4x5")
    assert (link_from(teacher), teacher.notices()) == ("reach=4x5&v=2", "")
    positions = Chomp(link_from(teacher)).state.shown().work.assignment.positions
    assert [position.text() for position in positions] == ["3x4", "3x5", "4x5"]
    teacher.do("type_positions", "2x9")
    teacher.do("set_title", "Mine")
    teacher.do("choose_set", "square", teacher.say)
    for stage in ("3x4", "3x5"):
        teacher.do("choose_stage", stage)
    assert link_from(teacher) == "reach=3x5&title=Mine&v=2"
    teacher.take_offer()
    assert link_from(teacher) == "tasks=2x9&title=Mine&v=2"
