// The bits of caulk, clip_player, clip_nosight_metal and trigger are those in the official compiler's output.
// The others follow from their names.
#include "mapc/tools.h"

#include <algorithm>

#include "assets/surface.h"

namespace oiw::mapc {
namespace {

namespace contents = assets::contents;

constexpr uint32_t undrawnFlags = 0x400A0;  // not drawn, no shadow, no marks
constexpr uint32_t clipFlags = undrawnFlags | 0x4000;

constexpr uint32_t vehicleClip = 0x200;
constexpr uint32_t itemClip = 0x400;
constexpr uint32_t sightClip = 0x1000;
constexpr uint32_t actorClip = 0x20000;
constexpr uint32_t shootThrough = 0x40;
constexpr uint32_t bodyClip = contents::playerClip | actorClip | vehicleClip | itemClip | shootThrough;

struct NamedTool {
    std::string_view name;  // also stands for NAME_anything
    Tool tool;
};

// The first match wins.
constexpr auto namedTools = std::to_array<NamedTool>({
    {"caulk_shadow", {Role::ShadowCaster, 0xA0, contents::solid}},
    {"caulk", {Role::Caulk, undrawnFlags, contents::solid}},
    {"shadowcaster", {Role::ShadowCaster, 0x40A0, 0}},
    {"nodraw_notsolid", {Role::NoDraw, clipFlags, 0}},
    {"nodraw_decal", {Role::NoDraw, clipFlags, 0}},
    {"nodraw", {Role::NoDraw, undrawnFlags, contents::solid}},
    {"clip_player", {Role::Clip, clipFlags, contents::playerClip}},
    {"clip_ai", {Role::Clip, clipFlags, actorClip}},
    {"clip_vehicle", {Role::Clip, clipFlags, vehicleClip}},
    {"clip_item", {Role::Clip, clipFlags, itemClip}},
    {"clip_weapon", {Role::Clip, clipFlags, weaponClipContents}},
    {"clip_missile", {Role::Clip, clipFlags, contents::missileClip}},
    {"clip_shot", {Role::Clip, clipFlags, contents::shotClip}},
    {"clip_foliage", {Role::Clip, clipFlags, contents::foliage}},
    {"clip_water", {Role::Clip, clipFlags, contents::water}},
    {"clip_full", {Role::Clip, clipFlags, (bodyClip & ~shootThrough) | sightClip | weaponClipContents}},
    {"clip_nosight_nothing", {Role::Clip, clipFlags, sightClip}},
    {"clip_nosight_noclip", {Role::Clip, clipFlags, sightClip}},
    {"clip_nosight", {Role::Clip, clipFlags, bodyClip | sightClip}},
    {"clip", {Role::Clip, clipFlags, bodyClip}},
    {"ladder", {Role::Clip, clipFlags | assets::surface_flags::ladder, contents::playerClip}},
    {"mantle_on", {Role::Clip, clipFlags | assets::surface_flags::mantleOn, contents::mantle}},
    {"mantle_over", {Role::Clip, clipFlags | assets::surface_flags::mantleOver, contents::mantle}},
    {"trigger", {Role::Clip, 0x40080, contents::solid}},
    {"origin", {Role::Origin}},
    {"lightgrid_volume", {Role::GridVolume}},
    {"lightgrid_sky", {Role::Ignored}},
    {"portal", {Role::Ignored}},
    {"hint", {Role::Ignored}},
    {"skip", {Role::Ignored}},
});

}  // namespace

std::optional<Tool> findTool(std::string_view name) {
    for (auto [stem, tool] : namedTools) {
        if (!name.starts_with(stem) || (name.size() > stem.size() && name[stem.size()] != '_')) continue;
        const auto& types = assets::surfaceTypeNames;
        const auto* type = std::find(types.begin(), types.end(), name.substr(name.rfind('_') + 1));
        if (type != types.end())
            tool.surfaceFlags |= static_cast<uint32_t>(type - types.begin()) << surfaceTypeShift;
        return tool;
    }
    return std::nullopt;
}

}  // namespace oiw::mapc
