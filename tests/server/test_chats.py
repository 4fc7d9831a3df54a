import threading

from card_files import card, png, text_chunk
from chats import Prompted, says
from fake_model import Answer
from serving import get, post, take_seat

from rashomon import cards


def test_a_card_goes_in_and_comes_out_and_a_damaged_one_is_refused(client):
    data = png(text_chunk(card(name="阿青/\r\n", first_mes="来啦。")))
    chat = client.post("/api/chats/import", content=data).json()["id"]
    assert [row["last_words"] for row in get(client, "chats")] == ["来啦。"]
    exported = client.get(f"/api/chats/{chat}/card", params={"spec": "2", "form": "png"})
    assert cards.read(exported.content, "card").first_mes == "来啦。"
    refusal = client.post("/api/chats/import", params={"name": "torn.png"}, content=data[:40])
    assert (refusal.status_code, "torn.png" in refusal.json()["detail"]) == (400, True)
    client.delete(f"/api/chats/{chat}")
    assert get(client, "chats") == []


def test_a_chat_can_be_read_and_stopped_while_it_replies_and_takes_no_second_message(client):
    with Prompted() as model:
        client.app.state.studio.models.save(model.options)
        chat = f"chats/{post(client, 'chats')['id']}"
        model.will(Answer(says("Once, long ago, there was a net."), hold_after=20))
        turn = threading.Thread(target=lambda: post(client, f"{chat}/say", text="A story?"))
        turn.start()
        assert model.held.wait(30)
        assert get(client, chat)["exchanges"][-1]["reply"] is None
        assert client.post(f"/api/{chat}/say", json={"text": "Well?"}).status_code == 409
        post(client, f"{chat}/stop")
        turn.join()
        assert get(client, chat)["exchanges"][-1]["reply"]["is_cut_short"]


def test_a_character_of_a_run_becomes_a_companion_for_the_creator_alone(client):
    post(client, "scenario/load", name="werewolf9")
    chat = post(client, "chats", character="su_he")["id"]
    assert get(client, f"chats/{chat}")["persona"]["look"] is not None
    assert client.get(f"/api/chats/{chat}", headers=take_seat(client, "su_he")).status_code == 403
