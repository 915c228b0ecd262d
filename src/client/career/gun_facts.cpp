#include "client/career/gun_facts.h"

#include <algorithm>

#include <fmt/format.h>

#include "client/career/other_armouries.h"
#include "profile/armoury.h"
#include "profile/classes.h"
#include "profile/supply.h"

namespace oiw::client::career {

void paintAttributes(const Easel& easel, Vec2 corner, float width, TunedGun gun, TunedGun before) {
    constexpr float labelWidth = 62;
    if (gun.weapon == nullptr) return;
    const auto now = profile::attributesOf(*gun.weapon, gun.variant);
    const auto then = before.weapon != nullptr ? profile::attributesOf(*before.weapon, before.variant) : now;
    for (size_t quality = 0; quality < now.size(); ++quality) {
        const Vec2 middle = corner + Vec2{0, attributePitch * (static_cast<float>(quality) + 0.5F)};
        const Vec2 start = middle + Vec2{labelWidth, -3};
        const float length = width - labelWidth;
        const auto [least, most] = std::minmax(now[quality], then[quality]);
        easel.text(middle, sim::qualities[quality].title, type::small, ink::quiet);
        progressBar(easel, start, {length, 6}, least, ink::plain);
        easel.fill(start + Vec2{length * least, 0}, {length * (most - least), 6},
                   now[quality] > then[quality] ? ink::good : ink::bad);
    }
}

std::string listOfChanges(sim::VariantId variant) {
    return fmt::format("{}", fmt::join(profile::changesOf(variant), ", "));
}

std::string titleAndGame(const profile::Item& item) {
    if (profile::gameOf(item.reference).empty()) return item.title;
    return fmt::format("{} ({})", item.title, titleOfGame(item.reference));
}

void takeIcon(Previews& previews, const std::string& reference, const std::string& picture, Row& row) {
    if (!profile::gameOf(reference).empty() && !picture.empty()) {
        row.icon = picture;
        row.iconShape = previews.shapeOf(picture);
        row.iconRoom = 44;
        return;
    }
    const assets::Weapon* weapon = previews.weapon(reference);
    if (weapon == nullptr) return;
    // A grenade that is not meant to kill has no kill icon, or the frag's.
    const bool isThrown = weapon->offhandClass != assets::OffhandClass::None;
    const assets::IconRatio ratio = isThrown ? weapon->hud.iconRatio : weapon->hud.killIconRatio;
    row.icon = isThrown ? weapon->hud.icon : weapon->killIcon;
    row.iconShape = static_cast<float>(1 << std::min(static_cast<int>(ratio), 2));
    row.iconRoom = 44;
}

}  // namespace oiw::client::career
