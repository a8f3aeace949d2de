from msgspec.structs import asdict

from kingspalace.tables.log.entries import Person, Room


def test_a_copy_of_a_room_shares_nothing_that_a_refused_action_could_have_changed():
    room = Room("palace", {}, people={0: Person(0, "Ann")})
    copy = room.copy()
    assert copy == room
    containers = [name for name, value in asdict(room).items() if isinstance(value, list | dict | set)]
    assert [name for name in containers if getattr(copy, name) is getattr(room, name)] == ["options"]
    assert copy.people[0] is not room.people[0]
