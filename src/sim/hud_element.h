// A text, number, clock or picture that a script has put on players' screens. Lengths are in CoD4's units, of
// which a screen is 640 by 480.
#pragma once

#include "sim/fixture.h"
#include "sim/match.h"

namespace oiw::sim {

// A slot, or one of these.
using Audience = uint8_t;
inline constexpr Audience allPlayers = nobody;
inline constexpr Audience lastAudience = allPlayers + 2;

constexpr Audience audienceOf(Team team) {
    return team == Team::Allies ? allPlayers + 1 : allPlayers + 2;
}

constexpr bool includes(Audience audience, Slot slot, Team team) {
    return audience == slot || audience == allPlayers || audience == audienceOf(team);
}

// A value that goes evenly from an older one to the one that is set.
template <typename Value>
struct Tween {
    Value value{};
    Value from{};
    StageMs startMs = 0;
    int lengthMs = 0;

    Value at(StageMs timeMs) const {
        if (timeMs >= startMs + lengthMs) return value;
        if (timeMs <= startMs) return from;
        return from + (value - from) * (static_cast<float>(timeMs - startMs) / static_cast<float>(lengthMs));
    }
    // Whatever is set next is reached in that time.
    void begin(StageMs nowMs, int takesMs) { *this = {value, at(nowMs), nowMs, takesMs}; }
    bool operator==(const Tween&) const = default;
};

struct HudElement {
    static constexpr float largest = 1e6F;

    enum class Kind : uint8_t { Label, Text, Number, Countdown, Stopwatch, Picture };
    enum class Align : uint8_t { Start, Middle, End };
    // What it is placed from: the 4:3 middle of the screen, the screen's own edges and middle, or the whole
    // screen stretched. These are in the order of CoD4's names.
    enum class Anchor : uint8_t { Inner, Start, Middle, End, Stretched, Pixels, SafeMiddle };
    enum class Font : uint8_t { Default, BigFixed, SmallFixed, Objective, Big, Small };

    Audience audience = allPlayers;
    Kind kind = Kind::Label;
    Phrase label;  // comes before the rest, or holds it in place of "&&1"
    Phrase text;
    float number = 0;
    StageMs zeroMs = 0;  // when a clock shows nothing
    bool tenths = false;
    NameId material = noName;
    bool inWorld = false;  // a picture at (x, y, z) in the map

    Tween<Vec3> place;
    Tween<Vec2> size;
    Tween<Vec4> colour{Vec4{1}};
    Vec4 glow{0};
    float fontScale = 1;
    Font font = Font::Default;
    std::array<Align, 2> align{};  // of itself, across and down
    std::array<Anchor, 2> anchor{};
    float sort = 0;  // higher is drawn later
    bool foreground = false;
    bool hidesWhenDead = false;
    bool hidesInMenus = false;
};

}  // namespace oiw::sim
