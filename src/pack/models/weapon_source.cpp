// Reads a `weapon` statement. Its keys are those of CoD4's weapon files, and its times are seconds.
#include <cmath>

#include "assets/weapon_fields.h"
#include "pack/models/models.h"

namespace oiw::pack {
namespace {

// Each of these says whether the line was meant for the member.
bool readWeaponField(const Statement& line, std::string_view key, std::string& name) {
    if (line.keyword != key) return false;
    name = line.word(0);
    return true;
}

bool readWeaponField(const Statement& line, std::string_view key, float& figure) {
    if (line.keyword != key) return false;
    figure = line.number(0);
    return true;
}

bool readWeaponField(const Statement& line, std::string_view key, int& figure) {
    if (line.keyword != key) return false;
    if (!key.ends_with("Time")) {
        figure = line.integer(0, 0, assets::maxWeaponFigure);
        return true;
    }
    const float milliseconds = line.number(0) * 1000;
    if (milliseconds < 0 || milliseconds > assets::maxWeaponFigure) line.fail("the time is out of range");
    figure = static_cast<int>(std::lround(milliseconds));
    return true;
}

bool readWeaponField(const Statement& line, std::string_view /*key*/,
                     std::array<float, assets::hitLocationCount>& multipliers) {
    constexpr std::array<std::string_view, assets::hitLocationCount> keys{"locNone",
                                                                          "locHelmet",
                                                                          "locHead",
                                                                          "locNeck",
                                                                          "locTorsoUpper",
                                                                          "locTorsoLower",
                                                                          "locRightArmUpper",
                                                                          "locLeftArmUpper",
                                                                          "locRightArmLower",
                                                                          "locLeftArmLower",
                                                                          "locRightHand",
                                                                          "locLeftHand",
                                                                          "locRightLegUpper",
                                                                          "locLeftLegUpper",
                                                                          "locRightLegLower",
                                                                          "locLeftLegLower",
                                                                          "locRightFoot",
                                                                          "locLeftFoot",
                                                                          "locGun"};
    for (size_t location = 0; location < keys.size(); ++location) {
        if (readWeaponField(line, keys[location], multipliers[location])) return true;
    }
    return false;
}

}  // namespace

assets::Weapon compileWeapon(const Statement& source) {
    if (source.keyword != "weapon") source.fail(fmt::format("expected 'weapon', not '{}'", source.keyword));
    source.expectArguments(1);
    assets::Weapon weapon{.name = source.word(0)};
    for (const Statement& line : source.children) {
        line.expectArguments(1);
        bool known = false;
        assets::forEachField(weapon, [&](std::string_view key, auto& member) {
            known = known || readWeaponField(line, key, member);
        });
        if (!known) line.fail(fmt::format("a weapon has no key '{}'", line.keyword));
    }
    return weapon;
}

}  // namespace oiw::pack
