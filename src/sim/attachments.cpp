#include "sim/attachments.h"

#include <algorithm>
#include <optional>

#include "assets/weapon_fitting.h"
#include "base/text.h"
#include "sim/arsenal.h"

namespace oiw::sim {
namespace {

std::optional<assets::Weapon> combine(std::span<const assets::Weapon> weapons, const assets::Weapon& plain,
                                      const std::vector<std::string_view>& attachments) {
    std::string name = plain.name;
    std::vector<const assets::Weapon*> variants;
    for (const std::string_view attachment : attachments) {
        const WeaponId variant = findWeapon(weapons, withAttachment(plain.name, attachment));
        if (variant == noWeapon) return std::nullopt;
        variants.push_back(&weapons[variant]);
        name = withAttachment(name, attachment);
    }
    if (findWeapon(weapons, name) != noWeapon) return std::nullopt;
    return assets::fitAttachments(plain, variants, name);
}

}  // namespace

std::string withAttachment(std::string_view gun, std::string_view attachment) {
    const std::string lower = base::toLower(gun);
    std::vector<std::string_view> parts = base::split(lower, '_');
    const auto later = std::ranges::find(attachmentWords, attachment);
    const auto follows = [&](std::string_view part) {
        return part == "mp" || std::find(later, attachmentWords.end(), part) != attachmentWords.end();
    };
    parts.insert(std::find_if(parts.begin() + 1, parts.end(), follows), attachment);
    std::string name{parts[0]};
    for (const std::string_view part : std::span{parts}.subspan(1)) name.append("_").append(part);
    return name;
}

std::vector<assets::Weapon> combineAttachments(std::span<const assets::Weapon> weapons) {
    // The sight comes last, so that its way of aiming counts.
    const std::vector<std::vector<std::string_view>> sets{{"silencer", "acog"},
                                                          {"silencer", "reflex"},
                                                          {"grip", "acog"},
                                                          {"grip", "reflex"},
                                                          {"grip", "silencer"},
                                                          {"grip", "silencer", "acog"},
                                                          {"grip", "silencer", "reflex"}};
    std::vector<assets::Weapon> combined;
    for (const assets::Weapon& plain : weapons) {
        if (!isGun(plain) || std::ranges::count(plain.name, '_') != 1) continue;
        for (const auto& set : sets) {
            if (auto gun = combine(weapons, plain, set)) combined.push_back(std::move(*gun));
        }
    }
    return combined;
}

}  // namespace oiw::sim
