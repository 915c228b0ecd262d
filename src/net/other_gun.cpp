#include "net/other_gun.h"

#include <algorithm>
#include <bit>

#include "assets/weapon_fields.h"
#include "base/error.h"
#include "base/text.h"
#include "sim/arsenal.h"
#include "sim/weapon_limits.h"

namespace oiw::net {
namespace {

constexpr size_t maxGunNumbers = 1023;
constexpr size_t maxGunWords = 31;
constexpr size_t maxGunWordBytes = 127;

// FNV-1a.
uint32_t hashOfKey(std::string_view key) {
    uint32_t hash = 0x811C9DC5;
    for (const char letter : key) hash = (hash ^ static_cast<uint8_t>(letter)) * 0x01000193;
    return hash;
}

// Does nothing for a field that is no number.
void withNumber(const assets::WeaponField& field, const auto& use) {
    std::visit(
        [&]<typename Member>(Member member) {
            if constexpr (!std::is_pointer_v<Member>) {
                use(*member.value);
            } else if constexpr (std::is_arithmetic_v<std::remove_pointer_t<Member>>) {
                use(*member);
            }
        },
        field.member);
}

uint32_t bitsOfField(const assets::WeaponField& field) {
    uint32_t bits = 0;
    withNumber(field, [&]<typename Number>(const Number& number) {
        if constexpr (sizeof(Number) == sizeof bits) {
            bits = std::bit_cast<uint32_t>(number);
        } else {
            bits = number;
        }
    });
    return bits;
}

void setFieldBits(const assets::WeaponField& field, uint32_t bits) {
    withNumber(field, [&]<typename Number>(Number& number) {
        if constexpr (sizeof(Number) == sizeof bits) {
            number = std::bit_cast<Number>(bits);
        } else {
            number = static_cast<Number>(std::min<uint32_t>(bits, UINT8_MAX));
        }
    });
}

std::string* ruleWordOf(const assets::WeaponField& field) {
    std::string* const* text = std::get_if<std::string*>(&field.member);
    return text != nullptr && isRuleWord(field.key) ? *text : nullptr;
}

void describeFigures(auto& codec, base::Is<OtherGun> auto& gun) {
    codec.text(gun.name, maxGunNameBytes);
    codec.flag(gun.hasScope);
    codec.list(gun.numbers, maxGunNumbers, [&](auto& number) {
        codec.integer(number.first, 0, UINT32_MAX);
        codec.integer(number.second, 0, UINT32_MAX);
    });
    codec.list(gun.words, maxGunWords, [&](auto& word) {
        codec.integer(word.first, 0, UINT32_MAX);
        codec.text(word.second, maxGunWordBytes);
    });
}

}  // namespace

bool isGunName(std::string_view name) {
    return name.size() <= maxGunNameBytes && std::ranges::count(name, ':') == 1 &&
           name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-.:") == std::string_view::npos;
}

bool isRuleWord(std::string_view key) {
    constexpr auto keys = std::to_array<std::string_view>(
        {"playerAnimType", "altWeapon", "ammoName", "clipName", "sharedAmmoCapName"});
    return std::ranges::count(keys, key) != 0 || key.ends_with("Weapdef");
}

OtherGun figuresOf(assets::Weapon weapon) {
    assets::Weapon fresh;
    const std::vector<assets::WeaponField> usual = assets::fieldsOf(fresh);
    const std::vector<assets::WeaponField> fields = assets::fieldsOf(weapon);
    OtherGun gun{.name = base::toLower(weapon.name), .hasScope = sim::hasScope(weapon)};
    for (size_t index = 0; index < fields.size(); ++index) {
        const assets::WeaponField& field = fields[index];
        if (bitsOfField(field) != bitsOfField(usual[index]))
            gun.numbers.emplace_back(hashOfKey(field.key), bitsOfField(field));
        if (const std::string* word = ruleWordOf(field);
            word != nullptr && *word != *ruleWordOf(usual[index]))
            gun.words.emplace_back(hashOfKey(field.key), base::printable(*word).substr(0, maxGunWordBytes));
    }
    return gun;
}

assets::Weapon weaponOf(const OtherGun& gun) {
    assets::Weapon weapon{.name = gun.name};
    for (const assets::WeaponField& field : assets::fieldsOf(weapon)) {
        const auto isIt = [key = hashOfKey(field.key)](const auto& entry) { return entry.first == key; };
        if (const auto number = std::ranges::find_if(gun.numbers, isIt); number != gun.numbers.end())
            setFieldBits(field, number->second);
        const auto word = std::ranges::find_if(gun.words, isIt);
        if (std::string* text = word != gun.words.end() ? ruleWordOf(field) : nullptr) *text = word->second;
    }
    if (gun.hasScope) weapon.sights.overlay = gun.name;
    assets::validate(weapon);
    sim::limitFigures(weapon);
    return weapon;
}

void describeGun(base::BitWriter& out, const OtherGun& gun) {
    describeFigures(out, gun);
}

void describeGun(base::BitReader& in, OtherGun& gun) {
    describeFigures(in, gun);
    if (!isGunName(gun.name)) in.fail("a gun has a name that is not allowed");
    try {
        weaponOf(gun);
    } catch (const base::Error& error) {
        in.fail(error.what());
    }
}

}  // namespace oiw::net
