#include "formats/demo/layouts.h"

#include <algorithm>

#include "base/error.h"
#include "base/text.h"

namespace oiw::formats {
namespace {

// A word for each field, in the order of the wire: its DemoCoding's letter, or the width of a whole number.
// '!' marks one that is always sent, and '~' one that the client predicts. After '=' comes where it is kept.
// clang-format off
constexpr std::string_view plainEntityLayout =
    "8=kind m=flags x=x y=y z=z b 8 7 4 b 8 32 t 10 24 32 g=ground 8 a=yaw a=pitch 7 f f f b b b b t 8 b "
    "8 b a 32 f f b 32 f 10 f f 4 2 32 10 10 8 10 32 32 32 32 32 32 32 32 32";
constexpr std::string_view playerEntityLayout =
    "8=kind !x=x !y=y 8 a=yaw z=z 8 a=pitch 10 10 m=flags b b b b b b b b g=ground f f 24 7 b 8 8 a 7 10 "
    "4 4 2 f f f 32 t f 8 8 10 f f f t 8 10 32 32 32 32 32 32 32 32 32 32 32";
constexpr std::string_view corpseEntityLayout =
    "8=kind m=flags t x=x y=y z=z 8 8 a=yaw 7 10 a=pitch a 10 g=ground f f f 8 8 b b b b f b b b 7 4 b 24 "
    "32 f b 4 2 8 8 10 10 f f f t 8 10 32 f 32 32 32 32 32 32 32 32 32 32";
constexpr std::string_view itemEntityLayout =
    "8=kind z=z y=y x=x t !8 !f !f f !7 a=yaw !8 !t !f !f f 10 a g=ground 32 a=pitch 24 b m=flags 8 b b 7 "
    "4 8 10 32 32 32 b b b b b b 10 8 t 8 32 10 10 f f 4 2 32 32 32 32 32 32 32 32";
constexpr std::string_view missileEntityLayout =
    "8=kind y=y x=x f f f a a=pitch z=z t t f 8 g=ground a=yaw 8 8 m=flags 8 f t 7 b b b 10 7 b b b 1 b b "
    "4 b 8 10 f 10 32 8 32 32 24 t 10 10 f f 4 2 32 32 32 32 32 32 32 32";
constexpr std::string_view moverEntityLayout =
    "8=kind x=x y=y z=z 8 t 10 32 8 a=yaw f f 8 f f f f a a=pitch b 32 b 32 32 b b b b 32 b b 8 24 "
    "m=flags g=ground 7 b 7 8 10 32 32 32 4 t 32 8 10 f f 4 2 10 10 32 32 32 32 32";
constexpr std::string_view soundBlendEntityLayout =
    "8=kind t x=x y=y f f a=yaw z=z f a=pitch 8 10 8 10 8 m=flags g=ground 7 b b b 7 4 b b b 10 8 8 b a "
    "32 f f 10 b 24 32 f 32 t 8 10 f f 4 2 b f 32 32 32 32 32 32 32 32 32 32";
constexpr std::string_view effectEntityLayout =
    "8=kind t a=pitch x=x y=y 8 z=z a a=yaw t 8 f f f 7 8 t f f f 10 g=ground 32 24 b m=flags 8 b b 7 4 8 "
    "10 32 32 32 b b b b b b 10 8 32 10 10 f f 4 2 32 32 32 32 32 32 32 32";
constexpr std::string_view loopedEffectEntityLayout =
    "8=kind t x=x y=y f f a=yaw z=z f a=pitch f 32 8 10 8 10 8 m=flags g=ground 7 b b b 7 4 b b b 10 8 8 "
    "b a 32 f f 10 b 24 32 f 32 t 8 10 f f 4 2 b 32 32 32 32 32 32 32 32 32";
constexpr std::string_view helicopterEntityLayout =
    "8=kind x=x a=pitch a f y=y a=yaw z=z f 8 3 t b b b b b b b b 8 8 8 32 7 8 4 g=ground b f f f t 10 8 "
    "10 m=flags 10 t 32 f f 10 24 32 f 10 f f a a 4 2 32 32 32 32 32";
constexpr std::string_view planeEntityLayout =
    "8=kind !f=x !f=y !f=z !10 !f !f !t !8 !32 !8 !a=yaw f b 8 b b b 8 8 b 7 4 8 32 t 24 32 g=ground 8 "
    "a=pitch 7 b b b a 32 f f b f 10 f f 4 2 32 10 m=flags 10 10 32 32 32 32 32 32 32 32 32";
constexpr std::string_view vehicleEntityLayout =
    "8=kind t x=x y=y f f f a=yaw z=z f a=pitch 8 10 8 10 8 m=flags g=ground 7 b b b 7 4 b b b 10 t 8 8 b "
    "a 32 f f 10 b f 24 32 f 32 t 8 10 f f a a 4 2 b f 32 32 32 32 32";
constexpr std::string_view eventEntityLayout =
    "8=kind x=x y=y z=z b 8 10 8 32 32 10 a=pitch 7 7 4 32 10 24 a=yaw a g=ground 32 32 4 2 b b 8 8 32 f "
    "f f f f 8 t b b b b b b m=flags 32 f t 8 32 10 10 f f 32 32 32 32 32 32";
constexpr std::string_view viewerLayout =
    "t=time v=yaw v=pitch v ~r=x ~r=y ~8 ~r ~r ~8 8 10 ~r=z 16 r 16 21=moves 10 5 ~r 8 8 8 8 8 8 8 8 10 r "
    "m=flags r r 16 8 t t 7 16 14 9 10=ground 10 32 32 32 a 7 16 5 f 32 10 10 2 a 16 16 16 2 f f 8=slot 8 "
    "8 8 9 16 8 2 3 !1 8 8 10 32 !1 !1 8=kind f 16 7 32 5 f 16 f 32 7 t !16 !1 4 f !1 7 32 2 f f f 4 32 "
    "16 32 32 t f 2 32=rewind f f f f 8 t a 8 32 32 2 32 f 16 a 6 2 7 7 f f f f f f f 32 32 32 f 32";
constexpr std::string_view clientLayout =
    "9 32=name1 8 8 2=kind 10 32=name2 9 32=name3 32 32=name4 9 f 2 5 5 5 5 5 5 9 9 9 9";
constexpr std::string_view hudElementLayout =
    "c t c y 4 8 10 10 x 16 z f 6 f 4 8 s 9 4 t 16 10 10 10 c t 5 12 16 16 3 9 t t 16 h h 6 4 32";
constexpr std::string_view objectiveLayout =
    "f f f 12 10 4";
// clang-format on

DemoLayout parseDemoLayout(std::string_view text) {
    constexpr auto places =
        std::to_array<std::string_view>({"", "kind", "flags", "x", "y", "z", "pitch", "yaw", "ground", "time",
                                         "moves", "slot", "rewind", "name1", "name2", "name3", "name4"});
    static_assert(places.size() == demoPlaceCount);
    DemoLayout layout;
    for (std::string_view word : base::words(text)) {
        DemoField field{.always = word.starts_with('!'), .predicted = word.starts_with('~')};
        if (field.always || field.predicted) word.remove_prefix(1);
        const std::vector<std::string_view> parts = base::split(word, '=');
        const auto* place = std::ranges::find(places, parts.size() > 1 ? parts[1] : "");
        OIW_ASSERT(place != places.end());
        field.place = static_cast<DemoPlace>(place - places.begin());
        field.width = static_cast<uint8_t>(base::parseInt(parts[0]).value_or(0));
        if (field.width == 0) field.coding = static_cast<DemoCoding>(word[0]);
        layout.push_back(field);
    }
    return layout;
}

}  // namespace

const DemoLayouts& demoLayouts() {
    static const DemoLayouts layouts = [] {
        DemoLayouts made{.viewer = parseDemoLayout(viewerLayout),
                         .client = parseDemoLayout(clientLayout),
                         .hudElement = parseDemoLayout(hudElementLayout),
                         .objective = parseDemoLayout(objectiveLayout)};
        for (const std::string_view text :
             {plainEntityLayout, playerEntityLayout, corpseEntityLayout, itemEntityLayout,
              missileEntityLayout, plainEntityLayout, moverEntityLayout, soundBlendEntityLayout,
              effectEntityLayout, loopedEffectEntityLayout, plainEntityLayout, plainEntityLayout,
              helicopterEntityLayout, planeEntityLayout, vehicleEntityLayout, plainEntityLayout,
              plainEntityLayout, eventEntityLayout})
            made.entities.push_back(parseDemoLayout(text));
        return made;
    }();
    return layouts;
}

}  // namespace oiw::formats
