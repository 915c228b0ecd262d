// The schema of what scripts show. See schema.h.
#pragma once

#include "sim/schema_parts.h"
#include "sim/staging.h"

namespace oiw::sim::schema {

void name(auto& codec, auto& id) {
    unless(codec, id, noName, [&] { codec.bits64(id); });
}

void stageTime(auto& codec, auto& timeMs) {
    unless(codec, timeMs, 0, [&] { codec.integer(timeMs, -longestStageMs, longestStageMs); });
}

void entity(auto& codec, auto& id) {
    unless(codec, id, noEntity, [&] { codec.integer(id, 0, maxEntities - 1); });
}

// One bit for each part that is zero.
template <typename Value>
void sparse(auto& codec, Value& value, float bound) {
    if constexpr (std::is_arithmetic_v<Value>) {
        unless(codec, value, 0.0F, [&] { codec.real(value, -bound, bound); });
    } else {
        for (int axis = 0; axis < value.length(); ++axis) sparse(codec, value[axis], bound);
    }
}

// Text that may hold anything.
void bytes(auto& codec, auto& text, size_t maxBytes) {
    size_t size = text.size();
    codec.integer(size, 0, static_cast<int64_t>(maxBytes));
    if constexpr (requires { text.resize(size); }) text.resize(size);
    for (auto& letter : text) codec.integer(letter, CHAR_MIN, CHAR_MAX);
}

void describe(auto& codec, Is<Phrase> auto& phrase) {
    timer(codec, phrase.size, UINT8_MAX);
    for (size_t index = 0; index < phrase.size; ++index)
        codec.integer(phrase.bytes[index], CHAR_MIN, CHAR_MAX);
}

void describeTween(auto& codec, auto& tween) {
    sparse(codec, tween.value, HudElement::largest);
    sparse(codec, tween.from, HudElement::largest);
    stageTime(codec, tween.startMs);
    timer(codec, tween.lengthMs, Course::longestMs);
}

void describe(auto& codec, Is<Course> auto& course) {
    sparse(codec, course.from, Course::farthest);
    codec.choice(course.kind, Course::Kind::Shaken);
    if (!course.moves()) return;
    sparse(codec, course.to, Course::farthest);
    stageTime(codec, course.startMs);
    for (auto* timeMs : {&course.lengthMs, &course.easeInMs, &course.easeOutMs})
        timer(codec, *timeMs, Course::longestMs);
}

void describe(auto& codec, Is<Fixture> auto& fixture) {
    entity(codec, fixture.id);
    timer(codec, fixture.brushModel, UINT16_MAX);
    for (auto* id : {&fixture.model, &fixture.loopSound, &fixture.effect}) name(codec, *id);
    entity(codec, fixture.parent);
    describe(codec, fixture.origin);
    describe(codec, fixture.angles);
    unless(codec, fixture.seenBy, Fixture::everyone, [&] { codec.bits64(fixture.seenBy); });
    codec.flag(fixture.solid);
    codec.flag(fixture.boxed);
    stageTime(codec, fixture.effectStartMs);
    timer(codec, fixture.effectEveryMs, Course::longestMs);
}

void describe(auto& codec, Is<Atmosphere> auto& air) {
    describeTween(codec, air.fogReach);
    describeTween(codec, air.fogColour);
    describeTween(codec, air.visionShare);
    for (auto* id : {&air.vision, &air.lastVision, &air.nightVision, &air.ambience, &air.music, &air.minimap})
        name(codec, *id);
    sparse(codec, air.minimapRange, maxCoordinate);
}

void describe(auto& codec, Is<HudElement> auto& element) {
    codec.integer(element.audience, 0, lastAudience);
    codec.choice(element.kind, HudElement::Kind::Picture);
    describe(codec, element.label);
    describe(codec, element.text);
    sparse(codec, element.number, std::numeric_limits<float>::max());
    stageTime(codec, element.zeroMs);
    name(codec, element.material);
    describeTween(codec, element.place);
    describeTween(codec, element.size);
    describeTween(codec, element.colour);
    sparse(codec, element.glow, 1);
    sparse(codec, element.fontScale, HudElement::largest);
    sparse(codec, element.sort, HudElement::largest);
    codec.choice(element.font, HudElement::Font::Small);
    for (auto& align : element.align) codec.choice(align, HudElement::Align::End);
    for (auto& anchor : element.anchor) codec.choice(anchor, HudElement::Anchor::SafeMiddle);
    for (auto* flag : {&element.tenths, &element.inWorld, &element.foreground, &element.hidesWhenDead,
                       &element.hidesInMenus})
        codec.flag(*flag);
}

void describe(auto& codec, Is<Note> auto& note) {
    codec.choice(note.kind, Note::Kind::Shock);
    codec.integer(note.audience, 0, lastAudience);
    stageTime(codec, note.timeMs);
    name(codec, note.name);
    describe(codec, note.text);
}

void describe(auto& codec, Is<Staging> auto& staging, size_t mostNotes = maxNotes) {
    const auto each = [&](auto& element) { describe(codec, element); };
    stageTime(codec, staging.startMs);
    codec.integer(staging.nowMs, 0, longestStageMs);
    codec.list(staging.fixtures, maxEntities, each);
    for (size_t index = 1; index < staging.fixtures.size(); ++index)
        require(codec, staging.fixtures[index - 1].id < staging.fixtures[index].id,
                "entities are out of order");
    codec.list(staging.past, maxPastFixtures, [&](auto& past) {
        describe(codec, past.fixture);
        stageTime(codec, past.untilMs);
    });
    codec.optional(staging.atmosphere, each);
    codec.list(staging.hud, maxHudElements, each);
    codec.list(staging.notes, mostNotes, each);
}

}  // namespace oiw::sim::schema
