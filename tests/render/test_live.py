"""The HTML of a live figure, and what it refuses."""

import re
from itertools import count

import pytest

from puzzles.errors import PuzzleError
from puzzles.render import html, live
from puzzles.render.svg import Picture


def box(n, m=1):
    return Picture(10 * n, 10 * m, "", f"{m} by {n}")


def captioned(n):
    return html.figure(box(n), caption=f"<{n}>")


def frames(figure):
    return re.findall(r'<template>.*?aria-label="([^"]*)"', figure)


def stills(figure):
    return re.findall(r'<div class="gp-group"><p>(.*?)</p>', figure)


def test_every_frame_is_drawn_with_the_last_slider_running_fastest():
    assert frames(live.figure(box, m=[1, 2], n=[3, 4])) == ["1 by 3", "1 by 4", "2 by 3", "2 by 4"]


@pytest.mark.parametrize(
    ("options", "titles", "tour"),
    [
        ({}, ["n: 1", "n: 4", "n: 7"], "0 3 6"),
        ({"start": {"n": 2}}, ["n: 1", "n: 2", "n: 7"], "1 0 6"),
        ({"paper": [{"n": 5}], "labels": {"n": "Side"}}, ["Side: 5"], "0 4"),
        ({"m": [1, 2], "play": True}, ["m: 1, n: 1", "m: 1, n: 4", "m: 1, n: 7"], "0 3 6"),
    ],
)
def test_the_frames_for_paper_and_for_a_clicker(options, titles, tour):
    figure = live.figure(box, **options, n=range(1, 8))
    assert stills(figure) == titles
    assert f'data-live="{tour}"' in figure


def test_a_dict_gives_the_words_and_start_takes_words_or_a_value():
    sizes = {"<small>": 1, "large": 9}
    figure = live.figure(box, n=sizes, start={"n": 9})
    assert figure == live.figure(box, n=sizes, start={"n": "large"})
    assert stills(figure) == ["n: &lt;small&gt;", "n: large"]


def test_a_value_with_no_words_is_counted():
    assert stills(live.figure(lambda x: x, x=[box(1), box(2)])) == ["x: 1 of 2", "x: 2 of 2"]


def test_a_caption_goes_with_its_frame_and_is_printed_once_if_shared():
    figure = live.figure(captioned, n=[1, 2])
    assert "<span>&lt;2&gt;</span></template>" in figure and "<small>&lt;2&gt;</small>" in figure
    shared = live.figure(lambda n: html.figure(box(n), caption="Same"), n=[1, 2])
    assert shared.partition("<template>")[0].count("Same") == 1


def test_a_still_shares_no_id_with_its_frame():
    body = '<clipPath id="a"/><g clip-path="url(#a)"/>'
    shown = live.figure(lambda n: Picture(n, n, body, ""), n=[1]).partition("<template>")[0]
    assert '<clipPath id="still-a"/><g clip-path="url(#still-a)"/>' in shown


@pytest.mark.parametrize(
    ("draw", "options", "cause"),
    [
        (box(1), {"n": [1]}, "the function itself"),
        (box, {}, "needs a slider"),
        (box, {"n": 3}, "not 3"),
        (box, {"n": {1, 2}}, "not {1, 2}"),
        (box, {"n": []}, "no values"),
        (box, {"n": count()}, "at most 200 frames"),
        (box, {"n": range(20), "m": range(11)}, "these make 220"),
        (box, {"n": [1, 2], "start": {"n": 3}}, "n=3 is not on its slider, which runs from 1 to 2"),
        (box, {"n": [1], "labels": {"k": "K"}}, "names 'k', but the sliders are n"),
        (box, {"n": [1], "paper": [1]}, "each entry of paper is a dict"),
        (lambda n: None, {"n": [1]}, "gives None"),
        (lambda n: live.figure(box, n=[n]), {"n": [1]}, "cannot hold a widget"),
    ],
)
def test_a_mistake_is_named(draw, options, cause):
    with pytest.raises(PuzzleError, match=cause):
        live.figure(draw, **options)
