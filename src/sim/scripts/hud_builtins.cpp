// HUD elements.
#include <algorithm>

#include <fmt/format.h>

#include "base/error.h"
#include "base/text.h"
#include "sim/scripts/builtins.h"

namespace oiw::sim {
namespace {

using Kind = HudElement::Kind;

// CoD4 shows 62.
constexpr ptrdiff_t maxForOneAudience = 128;

void newElement(Request& request, Audience audience) {
    std::vector<HudSlot>& hud = request.backstage.hud;
    request.host.spend(4 * hud.size());
    const auto isTheirs = [&](const HudSlot& slot) {
        return slot.exists() && slot.element.audience == audience;
    };
    const auto index = static_cast<size_t>(std::ranges::find_if_not(hud, &HudSlot::exists) - hud.begin());
    if (index == maxHudElements || std::ranges::count_if(hud, isTheirs) == maxForOneAudience)
        base::fail("there are already {} HUD elements for these players, or {} in all", maxForOneAudience,
                   maxHudElements);
    hud.resize(std::max(hud.size(), index + 1));
    hud[index] = {request.machine.object({bound::hud, static_cast<uint16_t>(index)}), {.audience = audience}};
    request.backstage.hudChanged = true;
    request.give(hud[index].object);
}

void destroy(Request& request) {
    request.element();
    request.backstage.hud[request.machine.binding(request.self).index] = {};
    request.machine.notify(request.self, "death");
    request.machine.release(request.self);
}

float lengthAt(const Request& request, size_t index) {
    return std::clamp(request.real(index), -HudElement::largest, HudElement::largest);
}

HudElement& become(const Request& request, Kind kind) {
    HudElement& element = request.element();
    element.kind = kind;
    element.text = {};
    return element;
}

void setText(Request& request) {
    const Phrase text = request.phrase(0);
    become(request, Kind::Text).text = text;
}

void setValue(Request& request) {
    const float number = request.real(0);
    become(request, Kind::Number).number = number;
}

// A stopwatch's argument is the time until it starts, so one that has been running has a negative one.
template <Kind Which, bool Tenths>
void setClock(Request& request) {
    const StageMs zeroMs = request.host.nowMs() + toMs(std::clamp(request.real(0), -1e6F, 1e6F));
    HudElement& element = become(request, Which);
    element.zeroMs = zeroMs;
    element.tenths = Tenths;
}

void setShader(Request& request) {
    const NameId material = request.name(0);
    const Vec2 size = request.has(2) ? Vec2{lengthAt(request, 1), lengthAt(request, 2)} : Vec2{0};
    HudElement& element = become(request, Kind::Picture);
    element.material = material;
    element.size = {size};
}

void scaleOverTime(Request& request) {
    const Vec2 size{lengthAt(request, 1), lengthAt(request, 2)};
    Tween<Vec2>& tween = request.element().size;
    tween.begin(request.host.nowMs(), request.milliseconds(0));
    tween.value = size;
}

// Many maps mix up "center" and "middle". CoD4 then leaves the field as it is, and goes on.
template <typename Enum>
void setChoice(const Request& request, Enum& choice, std::span<const std::string_view> names) {
    const auto found = std::ranges::find(names, base::toLower(request.text(0)));
    if (found != names.end()) {
        choice = static_cast<Enum>(found - names.begin());
    } else {
        request.host.print(fmt::format("'{}' is none of {}", request.text(0), fmt::join(names, ", ")));
    }
}

using Names = std::array<std::string_view, 7>;
constexpr std::array<std::string_view, 6> fontNames{"default",   "bigfixed", "smallfixed",
                                                    "objective", "big",      "small"};
constexpr std::array<std::array<std::string_view, 3>, 2> alignNames{
    {{"left", "center", "right"}, {"top", "middle", "bottom"}}};
constexpr std::array anchorNames{
    Names{"subleft", "left", "center", "right", "fullscreen", "noscale", "center_safearea"},
    Names{"subtop", "top", "middle", "bottom", "fullscreen", "noscale", "center_safearea"}};

template <size_t Axis>
constexpr BoundField alignField(std::string_view name) {
    return {name, bound::hud,
            [](Request& r) { r.give(alignNames[Axis][static_cast<size_t>(r.element().align[Axis])]); },
            [](Request& r) { setChoice(r, r.element().align[Axis], alignNames[Axis]); }};
}

template <size_t Axis>
constexpr BoundField anchorField(std::string_view name) {
    return {name, bound::hud,
            [](Request& r) { r.give(anchorNames[Axis][static_cast<size_t>(r.element().anchor[Axis])]); },
            [](Request& r) { setChoice(r, r.element().anchor[Axis], anchorNames[Axis]); }};
}

template <int Axis>
constexpr BoundField placeField(std::string_view name) {
    return {name, bound::hud, [](Request& r) { r.give(r.element().place.value[Axis]); },
            [](Request& r) { r.element().place.value[Axis] = lengthAt(r, 0); }};
}

template <float HudElement::*Member>
constexpr BoundField realField(std::string_view name) {
    return {name, bound::hud, [](Request& r) { r.give(r.element().*Member); },
            [](Request& r) { r.element().*Member = lengthAt(r, 0); }};
}

template <bool HudElement::*Member>
constexpr BoundField flagField(std::string_view name) {
    return {name, bound::hud, [](Request& r) { r.give(r.element().*Member); },
            [](Request& r) { r.element().*Member = r.truth(0); }};
}

void setTint(const Request& request, Vec4& colour) {
    colour = {glm::clamp(request.vector(0), 0.0F, 1.0F), colour.w};
}

void setOpacity(const Request& request, Vec4& colour) {
    colour.w = std::clamp(request.real(0), 0.0F, 1.0F);
}

constexpr std::array hudTable{
    function("newhudelem", [](Request& r) { newElement(r, allPlayers); }),
    function("newclienthudelem", [](Request& r) { newElement(r, r.slotOf(r.value(0))); }),
    function("newteamhudelem", [](Request& r) { newElement(r, audienceOf(r.team(0))); }),
    method("destroy", destroy),
    method("reset", [](Request& r) { r.element() = {.audience = r.element().audience}; }),
    method("settext", setText),
    method("setplayernamestring", setText),
    method("setvalue", setValue),
    method("setshader", setShader),
    method("settimer", setClock<Kind::Countdown, false>),
    method("settenthstimer", setClock<Kind::Countdown, true>),
    method("settimerup", setClock<Kind::Stopwatch, false>),
    method("settenthstimerup", setClock<Kind::Stopwatch, true>),
    method("setwaypoint",
           [](Request& r) {
               r.element().inWorld = true;
               if (r.has(1) && r.element().material == noName) become(r, Kind::Picture).material = r.name(1);
           }),
    method("fadeovertime", [](Request& r) { r.element().colour.begin(r.host.nowMs(), r.milliseconds(0)); }),
    method("moveovertime", [](Request& r) { r.element().place.begin(r.host.nowMs(), r.milliseconds(0)); }),
    method("scaleovertime", scaleOverTime),
};

constexpr auto hudFieldTable = std::to_array<BoundField>({
    placeField<0>("x"),
    placeField<1>("y"),
    placeField<2>("z"),
    alignField<0>("alignx"),
    alignField<1>("aligny"),
    anchorField<0>("horzalign"),
    anchorField<1>("vertalign"),
    realField<&HudElement::fontScale>("fontscale"),
    realField<&HudElement::sort>("sort"),
    flagField<&HudElement::foreground>("foreground"),
    flagField<&HudElement::hidesWhenDead>("hidewhendead"),
    flagField<&HudElement::hidesInMenus>("hidewheninmenu"),
    {"font", bound::hud, [](Request& r) { r.give(fontNames[static_cast<size_t>(r.element().font)]); },
     [](Request& r) { setChoice(r, r.element().font, fontNames); }},
    {"color", bound::hud, [](Request& r) { r.give(Vec3{r.element().colour.value}); },
     [](Request& r) { setTint(r, r.element().colour.value); }},
    {"alpha", bound::hud, [](Request& r) { r.give(r.element().colour.value.w); },
     [](Request& r) { setOpacity(r, r.element().colour.value); }},
    {"glowcolor", bound::hud, [](Request& r) { r.give(Vec3{r.element().glow}); },
     [](Request& r) { setTint(r, r.element().glow); }},
    {"glowalpha", bound::hud, [](Request& r) { r.give(r.element().glow.w); },
     [](Request& r) { setOpacity(r, r.element().glow); }},
    {"label", bound::hud, [](Request& r) { r.give(r.machine.localizedString(r.element().label.first())); },
     [](Request& r) { r.element().label = r.phrase(0); }},
});

}  // namespace

std::span<const Builtin> hudBuiltins() {
    return hudTable;
}

std::span<const BoundField> hudFields() {
    return hudFieldTable;
}

}  // namespace oiw::sim
