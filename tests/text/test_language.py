import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stylizer.text.language import is_english
from stylizer.text.tokens import tokenize

ENGLISH = """\
Hi!|No.|OK|Done.|Oops!|Yay!|Hmm...|Sure thing.|Okie dokie!|Hellooo!|Thnaks!|Noted.|Super!|42|👍
Name?|Pardon?|Bingo!|Yuor ordr is redy|plz wait a sec|No problem!|I am a bot.|Me too!|Die hard?
YOUR ORDER HAS SHIPPED.|Los Angeles?|San Jose.|How about Chez Panisse?
Casa de la Luz is at 12 Calle del Sol.|Ciao Bella has a table at 7.|Dr. Nguyễn Văn An is in.
I recommend the spaghetti aglio e olio or pollo alla cacciatora.
Try coq au vin, then crème brûlée.|One paneer tikka masala and two aloo paratha, Rs 450.
Your 寿司 set is ready.|The area is π times r squared.
Found one. Trattoria da Mario, Via Roma 12. Shall I book it?
Playing La Vie en Rose by Édith Piaf.
We have these. Chili con carne. Huevos rancheros. Tarte tatin.|In Spanish, thank you is gracias.
Flight LH 454, München to São Paulo, 14:05.|Hello Jürgen Müller.
Voilà! Your ticket is attached.|Total: €12.50"""
FOREIGN = """\
Danke!|Hola, ¿qué tal?|Merci !|Guten Morgen!|Muchas Gracias!|Au revoir|De nada.|Sí.|Va bene.
Até logo!|Bis bald!|Tot ziens!|Ihre Bestellung wurde storniert.|Su pedido está en camino.
Votre table est réservée.|Il tuo ordine è pronto.|Was kann ich für Sie tun?|Wat is je naam?
Hur kan jag hjälpa dig?|Miten voin auttaa?|Siparişiniz yolda.|Pesanan Anda siap.
Twoje zamówienie jest gotowe.|Tôi có thể giúp gì?|Ano ang pangalan mo?|Nikusaidie vipi leo?
Sut alla i helpu?|Спасибо!|谢谢|好|ご予約が完了しました。
감사합니다|شكرا|धन्यवाद|Ευχαριστώ|תודה|ขอบคุณ|您的iPhone已发货
Aapka order confirm ho gaya hai.|Main aapki kya madad kar sakta hoon?|Theek hai
Payment successful ho gaya.|SU PEDIDO HA SIDO ENVIADO
Dein Download für Microsoft Office ist ready.|No hay problema.|Como posso ajudar?
Your table is booked. Nous vous attendons à 19 h.
Hello! ¿En qué puedo ayudarte? I also speak English.|Your order has shipped. 感谢您的订购。
Thanks for waiting. Aapka refund kal aayega."""


def sentences_of(reply):
    return [tokenize(sentence) for sentence in re.split(r"(?<=[.!?]) ", reply)]


@pytest.mark.parametrize("reply", re.split(r"[|\n]", ENGLISH))
def test_english_however_short_misspelt_or_full_of_names(reply):
    assert is_english(sentences_of(reply))


@pytest.mark.parametrize("reply", re.split(r"[|\n]", FOREIGN))
def test_another_language_however_short(reply):
    assert not is_english(sentences_of(reply))


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.text())
def test_no_text_hides_a_foreign_sentence(text):
    assert not is_english([tokenize(text), tokenize("Vielen Dank für Ihre Geduld.")])
