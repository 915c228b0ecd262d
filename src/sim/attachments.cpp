#include "sim/attachments.h"

#include <algorithm>
#include <climits>

#include "assets/weapon_fields.h"
#include "base/text.h"
#include "sim/arsenal.h"

namespace oiw::sim {
namespace {

// Each of these does to `value` what turned `plain` into `fitted`.

template <typename Value>
void repeatChange(Value* value, const Value* plain, const Value* fitted) {
    if (*fitted != *plain) *value = *fitted;
}

void repeatChange(float* value, const float* plain, const float* fitted) {
    *value = *value == *plain ? *fitted : *value + (*fitted - *plain);
}

void repeatChange(int* value, const int* plain, const int* fitted) {
    *value = static_cast<int>(std::clamp<int64_t>(int64_t{*value} + *fitted - *plain, INT_MIN, INT_MAX));
}

using Time = assets::WeaponField::Time;
void repeatChange(Time value, Time plain, Time fitted) {
    repeatChange(value.value, plain.value, fitted.value);
}

using Word = assets::WeaponField::Word;
void repeatChange(Word value, Word plain, Word fitted) {
    repeatChange(value.value, plain.value, fitted.value);
}

using Notes = std::vector<assets::NoteSound>;
void repeatChange(Notes* value, const Notes* plain, const Notes* fitted) {
    if (fitted->size() > plain->size()) *value = *fitted;
}

// Hidden tags.
using Tags = std::vector<std::string>;
void repeatChange(Tags* value, const Tags* plain, const Tags* fitted) {
    const auto has = [](const Tags* tags, const std::string& tag) {
        return std::ranges::any_of(*tags,
                                   [&](const auto& own) { return base::equalsIgnoringCase(own, tag); });
    };
    std::erase_if(*value, [&](const std::string& tag) { return has(plain, tag) && !has(fitted, tag); });
    for (const std::string& tag : *fitted) {
        if (!has(plain, tag) && !has(value, tag)) value->push_back(tag);
    }
}

void fitAttachment(assets::Weapon& gun, assets::Weapon plain, assets::Weapon fitted) {
    const auto fields = fieldsOf(gun);
    const auto before = fieldsOf(plain);
    const auto after = fieldsOf(fitted);
    for (size_t index = 0; index < fields.size(); ++index) {
        std::visit(
            [&]<typename Member>(Member member) {
                repeatChange(member, std::get<Member>(before[index].member),
                             std::get<Member>(after[index].member));
            },
            fields[index].member);
    }
}

// A silencer has models of its own, whatever the sight's are.
void takeModels(assets::Weapon& gun, const assets::Weapon& donor) {
    gun.gunModel = donor.gunModel;
    gun.worldModel = donor.worldModel;
    gun.camouflagedGunModels = donor.camouflagedGunModels;
    gun.camouflagedWorldModels = donor.camouflagedWorldModels;
}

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
    assets::Weapon gun = plain;
    for (const assets::Weapon* variant : variants) fitAttachment(gun, plain, *variant);
    for (const assets::Weapon* variant : variants) {
        if (variant->silenced) takeModels(gun, *variant);
    }
    gun.name = name;
    return gun;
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
