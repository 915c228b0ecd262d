#include "ui/look.h"

#include "assets/library.h"
#include "assets/material.h"
#include "assets/stand_ins.h"
#include "assets/text_assets.h"
#include "render/frustum.h"

namespace oiw::ui {
namespace {

std::vector<LoadedFont> fontsFrom(const assets::Library& library, const render::MaterialSource& materials) {
    std::vector<LoadedFont> fonts;
    for (const std::string_view name : names::fonts) {
        if (const auto* font = library.find<assets::Font>(name)) {
            fonts.push_back({font, materials(font->material)});
        } else {
            library.noteMissing("font", name);
        }
    }
    return fonts;
}

WeaponArt artOf(const assets::Weapon& weapon, const assets::Library& library,
                const render::MaterialSource& materials, render::MaterialHandle anyGun) {
    const auto find = [&](const std::string& name) -> std::optional<render::MaterialHandle> {
        if (name.empty()) return {};
        if (assets::findDrawable(library, name) != nullptr) return materials(name);
        library.noteMissing("material", name);
        return {};
    };
    const auto sized = [](render::MaterialHandle material, assets::IconRatio ratio) {
        constexpr std::array sizes{Vec2{28, 28}, Vec2{56, 28}, Vec2{68, 17}};
        return Icon{material, sizes[std::min(static_cast<size_t>(ratio), sizes.size() - 1)]};
    };
    const assets::WeaponHud& hud = weapon.hud;
    const auto* name = library.find<assets::LocalizedString>(weapon.displayName);
    // A key has underscores. Any other is the title itself.
    const bool isTitle = !weapon.displayName.empty() && weapon.displayName.find('_') == std::string::npos;
    WeaponArt art{.name = name != nullptr ? name->text
                          : isTitle       ? weapon.displayName
                                          : weapon.name,
                  .killIcon = sized(anyGun, assets::IconRatio::FourToOne),
                  .reticleCentre = find(hud.reticleCentre),
                  .reticleSide = find(hud.reticleSide)};
    if (const auto icon = find(weapon.killIcon)) {
        art.killIcon = sized(*icon, hud.killIconRatio);
    } else if (const auto plain = find(hud.icon)) {
        art.killIcon = sized(*plain, hud.iconRatio);
    }
    art.kitIcon = art.killIcon;
    if (const auto icon = find(hud.dpadIcon)) {
        art.kitIcon = sized(*icon, hud.dpadIconRatio);
    } else if (const auto plain =
                   weapon.inventory == assets::InventoryType::Offhand ? find(hud.icon) : std::nullopt) {
        art.kitIcon = sized(*plain, hud.iconRatio);
    }
    return art;
}

// How much the lens moves a point away from the middle. `outwards` is 1 in the corners. The lens's shader
// goes the other way, by a cubic, which this solves by Newton's method.
float magnification(float outwards, float distortion) {
    const float bend = distortion * outwards * outwards;
    float scale = 1;
    for (int step = 0; step < 4; ++step)
        scale -= (scale * (1 + bend * scale * scale) - 1 - distortion) / (1 + 3 * bend * scale * scale);
    return scale;
}

}  // namespace

std::vector<LoadedFont> loadFonts(const assets::Library& library, render::Renderer& renderer) {
    return fontsFrom(library, [&](std::string_view name) { return renderer.material(name); });
}

Art::Art(const assets::Library& library, const sim::Level& level, const render::MaterialSource& materials)
    : fonts{fontsFrom(library, materials)}, cards{library, materials} {
    for (const auto& [picture, name] : names::pictures)
        pictures[static_cast<size_t>(picture)] = materials(name);
    for (size_t perk = 0; perk < perks.size(); ++perk)
        perks[perk] = materials(sim::perkNames[perk].reference);
    for (size_t index = 0; index < signs.size(); ++index)
        signs[index] = {materials(names::signs[index].inView()), materials(names::signs[index].onMap)};
    for (const assets::Weapon& weapon : level.weapons)
        weapons.push_back(artOf(weapon, library, materials, (*this)[Picture::AnyGun]));
}

void Art::renewWeapon(const sim::Level& level, sim::WeaponId weapon, const assets::Library& library,
                      const render::MaterialSource& materials) {
    weapons[weapon] = artOf(level.weapons[weapon], library, materials, (*this)[Picture::AnyGun]);
}

SignArt Art::sign(Task task, char label) const {
    SignArt found;
    for (size_t index = 0; index < signs.size(); ++index) {
        const names::Sign& named = names::signs[index];
        if (named.task == task && (named.label == 0 || named.label == label)) found = signs[index];
    }
    return found;
}

void drawBar(Canvas& canvas, const Art& art, Vec2 middle, Vec2 size, float share, Vec4 colour) {
    const float filled = size.x * glm::clamp(share, 0.0F, 1.0F);
    canvas.picture(art[Picture::BarBack], middle, size + 4.0F);
    canvas.picture(art[Picture::BarFill], middle - Vec2{(size.x - filled) / 2, 0}, {filled, size.y}, colour);
}

void drawBand(Canvas& canvas, const Art& art, Vec2 middle, Vec2 size, float opacity) {
    for (const float side : {-1.0F, 1.0F})
        canvas.picture(art[Picture::Shade], middle + Vec2{side * size.x / 4, 0}, {side * size.x / 2, size.y},
                       faded(colours::panel, opacity));
}

float focalLength(const Canvas& canvas, const render::Camera& camera) {
    return canvas.centre().y / render::halfTangents(camera.verticalFov, canvas.size()).y;
}

std::optional<Vec2> project(const Canvas& canvas, const Moment& moment, Vec3 point, Vec2 border) {
    const render::Camera& camera = moment.camera;
    const Vec3 seen = camera.axes.toLocal(point - camera.origin);
    if (seen.x < 16) return {};
    const Vec2 flat = Vec2{seen.y, seen.z} * (focalLength(canvas, camera) / seen.x);
    const float outwards = glm::length(flat) / glm::length(canvas.centre());
    const Vec2 at = canvas.centre() - flat * magnification(outwards, moment.distortion);
    if (at != glm::clamp(at, border, canvas.size() - border)) return {};
    return at;
}

float bearingOf(const render::Camera& camera, Vec3 point) {
    return toAngles(camera.axes.forward).yaw - toAngles(point - camera.origin).yaw;
}

}  // namespace oiw::ui
