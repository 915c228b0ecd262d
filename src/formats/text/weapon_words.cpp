#include "formats/text/weapon_words.h"

#include <array>

#include "base/text.h"

namespace oiw::formats {
namespace {

struct NearestWord {
    std::string_view key;
    std::string_view later;
    std::string_view cod4;
};

constexpr auto nearestWords = std::to_array<NearestWord>({
    {"weaponType", "gas", "bullet"},
    {"weaponType", "bomb", "projectile"},
    {"weaponType", "mine", "grenade"},
    {"weaponType", "melee", "bullet"},
    {"weaponType", "riotshield", "bullet"},
    {"weaponClass", "sniper", "rifle"},
    {"weaponClass", "gas", "spread"},
    {"weaponClass", "melee", "item"},
    {"weaponClass", "throwingknife", "grenade"},
    {"weaponClass", "Killstreak Alt Stored Weapon", "item"},
    {"inventoryType", "melee", "item"},
    {"inventoryType", "exclusive", "item"},
    {"inventoryType", "scavenger", "item"},
    {"offhandClass", "Gear", "None"},
    {"offhandClass", "Throwing Knife", "Frag Grenade"},
    {"offhandClass", "Other", "None"},
    {"fireType", "Stacked Fire", "Single Shot"},
    {"fireType", "Minigun", "Full Auto"},
    {"fireType", "Double Barrel", "Single Shot"},
    {"impactType", "bullet_xtreme", "bullet_ap"},
    {"impactType", "bullet_explode", "bullet_large"},
    {"impactType", "shotgun_explode", "shotgun"},
    {"impactType", "rifle_grenade", "grenade_explode"},
    {"impactType", "rocket_explode_xtreme", "rocket_explode"},
    {"impactType", "mortar_shell", "rocket_explode"},
    {"impactType", "tank_shell", "rocket_explode"},
    {"impactType", "bolt", "bullet_small"},
    {"impactType", "blade", "bullet_small"},
    {"projExplosionType", "fire", "grenade"},
    {"projExplosionType", "napalmblob", "grenade"},
    {"projExplosionType", "bolt", "none"},
    {"stickiness", "Stick to all, except ai and clients", "Stick to all"},
    {"stickiness", "Stick to all, orient to surface", "Stick to all"},
    {"stickiness", "Stick to flesh", "Stick to all"},
    {"stickiness", "Knife", "Stick to all"},
    {"guidedMissileType", "Ballistic", "None"},
    {"guidedMissileType", "WireGuided", "None"},
    {"guidedMissileType", "TVGuided", "None"},
});

}  // namespace

std::optional<uint8_t> numberOfWeaponWord(std::string_view key, const assets::WeaponField::Word& field,
                                          std::string_view word) {
    for (const NearestWord& nearest : nearestWords) {
        if (nearest.key == key && base::equalsIgnoringCase(nearest.later, word)) word = nearest.cod4;
    }
    for (size_t number = 0; number < field.words.size(); ++number) {
        if (base::equalsIgnoringCase(field.words[number], word)) return static_cast<uint8_t>(number);
    }
    return std::nullopt;
}

}  // namespace oiw::formats
