#include "ui/scripted_hud.h"

#include <algorithm>

#include "assets/stand_ins.h"
#include "ui/scripted_text.h"

namespace oiw::ui {
namespace {

using Element = sim::HudElement;

// The screen that scripts lay things out on.
constexpr Vec2 scriptScreen{640, 480};

// Where an axis of that screen starts on the canvas, and how long its unit is.
struct Ruler {
    float start = 0;
    float unit = 1;
};

Ruler rulerOf(Element::Anchor anchor, int axis, Vec2 canvas) {
    // Text that touches the screen's very edge looks cut off.
    constexpr float inset = 6;
    const float unit = canvas.y / scriptScreen.y;
    switch (anchor) {
    case Element::Anchor::Inner: return {(canvas[axis] - scriptScreen[axis] * unit) / 2, unit};
    case Element::Anchor::Start: return {inset, unit};
    case Element::Anchor::End: return {canvas[axis] - inset, unit};
    case Element::Anchor::Stretched: return {0, canvas[axis] / scriptScreen[axis]};
    case Element::Anchor::Pixels: return {0, 1};
    case Element::Anchor::Middle:
    case Element::Anchor::SafeMiddle: break;
    }
    return {canvas[axis] / 2, unit};
}

// Of a line at scale 1, in the script screen's units.
float fontHeight(Element::Font font) {
    return font == Element::Font::BigFixed ? 24 : font == Element::Font::SmallFixed ? 16 : 12;
}

Label clockText(const Element& element, sim::StageMs nowMs) {
    const bool falls = element.kind == Element::Kind::Countdown;
    const int64_t stepMs = element.tenths ? 100 : 1000;
    const int64_t ms =
        std::max<int64_t>(falls ? element.zeroMs - nowMs + stepMs - 1 : nowMs - element.zeroMs, 0);
    const Label whole = minutesAndSeconds(ms / 1000);
    return element.tenths ? Label{"{}.{}", std::string_view{whole}, ms / 100 % 10} : whole;
}

bool isForPlayer(sim::Audience audience, const Moment& moment) {
    return sim::includes(audience, moment.player.slot, moment.player.team);
}

}  // namespace

ScriptedHud::ScriptedHud(const assets::Library& library, const sim::Level& level,
                         render::MaterialSource materials)
    : library_{&library}, set_{&level.set}, source_{std::move(materials)} {
    for (const sim::NameId name : level.set.scriptedNames) {
        if (assets::findDrawable(library, level.set.nameOf(name)) != nullptr) materialOf(name);
    }
}

// A picture that is missing is left out, where a stand-in could hide the whole view.
std::optional<render::MaterialHandle> ScriptedHud::materialOf(sim::NameId name) {
    const auto [entry, isNew] = materials_.try_emplace(name);
    const std::string_view text = isNew ? set_->nameOf(name) : "";
    if (name == sim::nameId("white") || name == sim::nameId("black")) {
        entry->second = render::MaterialHandle::White;
    } else if (!text.empty() && assets::findDrawable(*library_, text) != nullptr) {
        entry->second = source_(text);
    } else if (!text.empty()) {
        library_->noteMissing("material", text);
    }
    return entry->second;
}

void ScriptedHud::drawElement(Canvas& canvas, const Moment& moment, const Element& element,
                              const BoundKeys& keys) {
    constexpr float smallestText = 13;
    constexpr float largestText = 400;
    const sim::StageMs nowMs = moment.shown.staging.nowMs;
    const Vec4 colour = glm::clamp(element.colour.at(nowMs), 0.0F, 1.0F);
    if (colour.w == 0 || (element.hidesWhenDead && !moment.own.state.alive)) return;

    text_.clear();
    appendPhrase(text_, element.label, *library_);
    if (element.kind == Element::Kind::Text) appendPhrase(text_, element.text, *library_);
    if (element.kind == Element::Kind::Number) appendPiece(text_, Label{"{:g}", element.number});
    if (element.kind == Element::Kind::Countdown || element.kind == Element::Kind::Stopwatch)
        appendPiece(text_, clockText(element, nowMs));
    nameKeys(text_, keys);

    const std::array rulers{rulerOf(element.anchor[0], 0, canvas.size()),
                            rulerOf(element.anchor[1], 1, canvas.size())};
    const Vec2 unit{rulers[0].unit, rulers[1].unit};
    const float lineHeight =
        std::clamp(fontHeight(element.font) * element.fontScale * unit.y, smallestText, largestText);
    const TextStyle style{.size = lineHeight, .colour = colour};
    const auto picture = element.kind == Element::Kind::Picture ? materialOf(element.material) : std::nullopt;
    const Vec2 given = element.size.at(nowMs) * unit;
    const Vec2 pictureSize = !picture ? Vec2{0} : given == Vec2{0} ? Vec2{lineHeight} : given;
    const float textWidth = markedWidth(canvas, text_, style);
    const Vec2 size{textWidth + pictureSize.x, picture ? pictureSize.y : lineHeight};

    const Vec3 place = element.place.at(nowMs);
    const Vec2 share =
        Vec2{static_cast<float>(element.align[0]), static_cast<float>(element.align[1])} / 2.0F;
    Vec2 topLeft = Vec2{rulers[0].start, rulers[1].start} + Vec2{place} * unit - size * share;
    if (element.inWorld) {
        const std::optional<Vec2> seen = project(canvas, moment, place, Vec2{0});
        if (!seen) return;
        topLeft = *seen - size / 2.0F;
    }
    drawMarked(canvas, topLeft + Vec2{0, size.y / 2}, text_, style);
    if (!picture) return;
    const Vec4 tint = element.material == sim::nameId("black") ? Vec4{0, 0, 0, colour.w} : colour;
    canvas.picture(*picture, topLeft + Vec2{textWidth, 0} + pictureSize / 2.0F, pictureSize, tint);
}

// The newest is lowest.
void ScriptedHud::drawLines(Canvas& canvas, const Moment& moment, sim::Note::Kind kind,
                            const BoundKeys& keys) {
    constexpr ptrdiff_t mostLines = 5;
    const sim::Staging& staging = moment.shown.staging;
    const bool bold = kind == sim::Note::Kind::BoldLine;
    const auto isShown = [&](const sim::Note& note) {
        return note.kind == kind && isForPlayer(note.audience, moment);
    };
    const ptrdiff_t count = std::ranges::count_if(staging.notes, isShown);
    const float step = bold ? 27 : 21;
    Vec2 at = bold ? Vec2{canvas.centre().x, canvas.size().y * 0.27F}
                   : Vec2{margin, canvas.size().y - margin - gaugeSize.y - 64 -
                                      step * static_cast<float>(std::min(count, mostLines))};
    ptrdiff_t skipped = count - mostLines;
    for (const sim::Note& note : staging.notes) {
        if (!isShown(note) || skipped-- > 0) continue;
        text_.clear();
        appendPhrase(text_, note.text, *library_);
        nameKeys(text_, keys);
        const float opacity = opacityAt(static_cast<float>(staging.nowMs - note.timeMs),
                                        static_cast<float>(bold ? sim::boldLineMs : sim::lineMs), 500);
        drawMarked(
            canvas, at, text_,
            {bold ? 25.0F : 19.0F, faded(colours::plain, opacity), bold ? Align::Centre : Align::Left});
        at.y += step * static_cast<float>(1 + std::ranges::count(text_, '\n'));
    }
}

void ScriptedHud::drawHint(Canvas& canvas, const sim::Note& hint, const BoundKeys& keys) {
    text_ = hint.text.empty() ? "Press &&1 to use" : "";
    appendPhrase(text_, hint.text, *library_);
    nameKeys(text_, keys);
    const TextStyle style{.colour = colours::plain, .align = Align::Centre};
    const Vec2 size{markedWidth(canvas, text_, style) + 24,
                    14 + style.size * static_cast<float>(1 + std::ranges::count(text_, '\n'))};
    const Vec2 at = canvas.centre() + Vec2{0, 124};
    canvas.fill(at - Vec2{size.x / 2, 17}, size, faded(colours::panel, 0.45F));
    drawMarked(canvas, at, text_, style);
}

void ScriptedHud::draw(Canvas& canvas, const Moment& moment, const BoundKeys& keys) {
    const sim::Staging& staging = moment.shown.staging;
    order_.clear();
    for (const Element& element : staging.hud) {
        if (isForPlayer(element.audience, moment)) order_.push_back(&element);
    }
    std::ranges::sort(order_, {}, [](const Element* element) {
        return std::tuple{element->foreground, element->sort, element};
    });
    for (const Element* element : order_) drawElement(canvas, moment, *element, keys);
    drawLines(canvas, moment, sim::Note::Kind::Line, keys);
    drawLines(canvas, moment, sim::Note::Kind::BoldLine, keys);
    for (const sim::Note& note : staging.notes) {
        const bool hints = note.kind == sim::Note::Kind::Hint && note.audience == moment.player.slot;
        if (hints && moment.own.use == sim::UseKind::Trigger && !keys.use.empty())
            drawHint(canvas, note, keys);
    }
}

}  // namespace oiw::ui
