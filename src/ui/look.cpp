#include "ui/look.h"

#include "assets/library.h"
#include "assets/material.h"
#include "assets/stand_ins.h"
#include "ui/asset_names.h"

namespace oiw::ui {

std::vector<LoadedFont> loadFonts(const assets::Library& library, render::Renderer& renderer) {
    std::vector<LoadedFont> fonts;
    for (const std::string_view name : names::fonts) {
        if (const auto* font = library.find<assets::Font>(name)) {
            fonts.push_back({font, renderer.material(font->material)});
        } else {
            library.noteMissing("font", name);
        }
    }
    return fonts;
}

Art::Art(const assets::Library& library, const sim::Level& level, render::Renderer& renderer)
    : fonts{loadFonts(library, renderer)},
      hitMarker{renderer.material(names::hitMarker)},
      hitDirection{renderer.material(names::hitDirection)},
      lowHealth{renderer.material(names::lowHealth)},
      headshot{renderer.material(names::headshot)},
      suicide{renderer.material(names::suicide)},
      falling{renderer.material(names::falling)},
      shade{renderer.material(names::shade)},
      friendMarker{renderer.material(names::friendMarker)},
      badges{renderer.material(names::badges[0]), renderer.material(names::badges[1])} {
    for (const assets::Weapon& weapon : level.weapons) {
        const auto* icon = assets::findDrawable(library, weapon.killIcon);
        const bool hasIcon = icon != nullptr;
        if (!hasIcon && !weapon.killIcon.empty()) library.noteMissing("material", weapon.killIcon);
        constexpr std::array sizes{Vec2{34, 34}, Vec2{56, 28}, Vec2{68, 17}};
        const assets::IconRatio ratio = hasIcon ? weapon.hud.killIconRatio : assets::IconRatio::FourToOne;
        killIcons.push_back({renderer.material(hasIcon ? weapon.killIcon : names::anyGun.name),
                             sizes[std::min(static_cast<size_t>(ratio), sizes.size() - 1)]});
    }
}

}  // namespace oiw::ui
