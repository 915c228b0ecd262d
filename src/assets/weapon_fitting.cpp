#include "assets/weapon_fitting.h"

#include <algorithm>
#include <climits>

#include "assets/weapon_fields.h"
#include "base/text.h"

namespace oiw::assets {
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

using Time = WeaponField::Time;
void repeatChange(Time value, Time plain, Time fitted) {
    repeatChange(value.value, plain.value, fitted.value);
}

using Word = WeaponField::Word;
void repeatChange(Word value, Word plain, Word fitted) {
    repeatChange(value.value, plain.value, fitted.value);
}

using Notes = std::vector<NoteSound>;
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

void fitAttachment(Weapon& gun, Weapon plain, Weapon fitted) {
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
void takeModels(Weapon& gun, const Weapon& donor) {
    gun.gunModel = donor.gunModel;
    gun.worldModel = donor.worldModel;
    gun.camouflagedGunModels = donor.camouflagedGunModels;
    gun.camouflagedWorldModels = donor.camouflagedWorldModels;
}

// It is aimed in another way, though the hands hold it as before.
bool addsSight(const Weapon& plain, const Weapon& fitted) {
    return fitted.animations.adsUp != plain.animations.adsUp &&
           fitted.animations.idle == plain.animations.idle && !fitted.silenced;
}

}  // namespace

Weapon fitAttachments(const Weapon& plain, std::span<const Weapon* const> fitted, std::string name) {
    Weapon gun = plain;
    for (const Weapon* variant : fitted) fitAttachment(gun, plain, *variant);
    for (const Weapon* variant : fitted) {
        if (variant->silenced) takeModels(gun, *variant);
        if (!addsSight(plain, *variant)) continue;
        gun.animations.adsUp = variant->animations.adsUp;
        gun.animations.adsDown = variant->animations.adsDown;
    }
    gun.name = std::move(name);
    return gun;
}

}  // namespace oiw::assets
