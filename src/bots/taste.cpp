#include "bots/taste.h"

#include <algorithm>

#include "base/text.h"
#include "bots/guns.h"
#include "sim/attachments.h"
#include "sim/class_equipment.h"

namespace oiw::bots {
namespace {

// By Style, then by GunRole.
constexpr std::array<std::array<float, gunRoleCount>, 5> roleTastes{{{0.001F, 2, 7, 1, 0.01F, 0.001F},
                                                                     {0.001F, 0.01F, 1, 8, 1, 0.01F},
                                                                     {0.001F, 0.3F, 6, 4, 0.01F, 0.001F},
                                                                     {0.001F, 0.01F, 0.01F, 5, 5, 0.3F},
                                                                     {0.001F, 0.001F, 0.001F, 1, 0.01F, 9}}};

// By GunRole, the chance of each of sim::attachmentWords.
constexpr std::array<std::array<float, 5>, gunRoleCount> attachmentTastes{{{0, 0, 0.3F, 0, 0},
                                                                           {0, 0.15F, 0, 0.55F, 0},
                                                                           {0.02F, 0.35F, 0.35F, 0, 0},
                                                                           {0.05F, 0.5F, 0.1F, 0, 0.25F},
                                                                           {0.03F, 0.3F, 0, 0.55F, 0},
                                                                           {0.15F, 0, 0, 0, 0}}};

bool isPlainGun(const assets::Weapon& gun) {
    const auto isAttachment = [](std::string_view word) {
        return std::ranges::count(sim::attachmentWords, word) != 0;
    };
    return sim::isGun(gun) && !gun.killIcon.empty() &&
           std::ranges::none_of(base::split(gun.name, '_'), isAttachment);
}

class Tailor {
public:
    Tailor(const sim::Level& level, Style style, float skill, base::Random random)
        : level_{level}, style_{style}, skill_{skill}, random_{random} {}

    sim::Loadout outfit() {
        chooseGuns();
        chooseGear();
        choosePerks();
        const uint32_t unlocked = skill_ > 0.9F && random_.chance(0.3F) ? 6
                                  : skill_ > 0.6F                       ? 5
                                  : skill_ > 0.35F                      ? 3
                                                                        : 2;
        if (random_.chance(0.2F + 0.75F * skill_))
            loadout_.camo = static_cast<uint8_t>(1 + random_.below(unlocked));
        return loadout_;
    }

private:
    // Makes the change if the rules allow it.
    void change(auto edit) {
        sim::Loadout changed = loadout_;
        edit(changed);
        if (sim::faultOf(changed, level_.weapons).empty()) loadout_ = changed;
    }

    void addPerk(sim::Perk perk) {
        change([&](sim::Loadout& loadout) { loadout.perks = loadout.perks.with(perk); });
    }

    // noWeapon if none has any weight.
    sim::WeaponId pickWeapon(auto weightOf) {
        sim::WeaponId chosen = sim::noWeapon;
        float sum = 0;
        for (size_t id = 1; id < level_.weapons.size(); ++id) {
            const float weight = weightOf(level_.weapons[id]);
            sum += weight;
            if (weight > 0 && random_.chance(weight / sum)) chosen = static_cast<sim::WeaponId>(id);
        }
        return chosen;
    }

    sim::WeaponId fitted(sim::WeaponId gun) {
        const auto& tastes = attachmentTastes[static_cast<size_t>(roleOf(level_.weapons[gun]))];
        for (size_t index = 0; index < tastes.size(); ++index) {
            if (!random_.chance(tastes[index])) continue;
            const sim::WeaponId with = sim::findWeapon(
                level_.weapons, sim::withAttachment(level_.weapons[gun].name, sim::attachmentWords[index]));
            if (with != sim::noWeapon) gun = with;
        }
        return gun;
    }

    void chooseGuns() {
        std::array<float, gunRoleCount> counts{};
        for (const assets::Weapon& gun : level_.weapons) {
            if (isPlainGun(gun)) ++counts[static_cast<size_t>(roleOf(gun))];
        }
        const sim::WeaponId primary = pickWeapon([&](const assets::Weapon& gun) {
            if (!isPlainGun(gun)) return 0.0F;
            const auto role = static_cast<size_t>(roleOf(gun));
            return roleTastes[static_cast<size_t>(style_)][role] / counts[role] * worthOf(gun);
        });
        const sim::WeaponId pistol = pickWeapon([](const assets::Weapon& gun) {
            return isPlainGun(gun) && roleOf(gun) == GunRole::Sidearm ? worthOf(gun) : 0;
        });
        if (primary != sim::noWeapon)
            change([&](sim::Loadout& loadout) { loadout.primary = fitted(primary); });
        if (pistol != sim::noWeapon)
            change([&](sim::Loadout& loadout) { loadout.secondary = fitted(pistol); });
    }

    void chooseGear() {
        const bool waits = style_ == Style::Anchor || style_ == Style::Sniper;
        const sim::WeaponId special = pickWeapon([](const assets::Weapon& grenade) {
            if (!sim::isGrenade(grenade) || grenade.offhandClass == assets::OffhandClass::Frag) return 0.0F;
            return grenade.projectile.explosion.type == assets::ExplosionType::Smoke ? 0.35F : 1;
        });
        change([&](sim::Loadout& loadout) { loadout.special = special; });
        const sim::WeaponId equipment = pickWeapon([&](const assets::Weapon& item) {
            if (!sim::isClassEquipment(item)) return 0.0F;
            const bool isMine = item.type == assets::WeaponType::Grenade && !item.projectile.hasDetonator;
            return isMine && waits ? 6 : 1.0F;
        });
        if (random_.chance(waits ? 0.7F : 0.35F))
            change([&](sim::Loadout& loadout) { loadout.equipment = equipment; });
    }

    void choosePerks() {
        using enum sim::Perk;
        const auto pick = [&](std::initializer_list<sim::Perk> perks) {
            return perks.begin()[random_.below(static_cast<uint32_t>(perks.size()))];
        };
        addPerk(pick({Bandolier, Bandolier, Bandolier, Frags, Frags, SpecialGrenades, BombSquad}));
        addPerk(Bandolier);
        const bool sneaks = style_ == Style::Flanker;
        addPerk(sneaks && random_.chance(0.4F) ? UavJammer
                : random_.chance(0.65F)
                    ? StoppingPower
                    : pick({Juggernaut, Juggernaut, SleightOfHand, DoubleTap, SonicBoom}));
        if (random_.chance(0.65F - 0.6F * skill_)) addPerk(pick({Martyrdom, LastStand}));
        addPerk(sneaks                    ? pick({DeadSilence, DeadSilence, ExtremeConditioning})
                : style_ == Style::Sniper ? pick({IronLungs, DeepImpact})
                : style_ == Style::Rusher ? pick({SteadyAim, SteadyAim, ExtremeConditioning})
                                          : pick({DeepImpact, DeepImpact, SteadyAim}));
    }

    const sim::Level& level_;
    Style style_;
    float skill_;
    base::Random random_;
    sim::Loadout loadout_;
};

}  // namespace

sim::Loadout classToTaste(const sim::Level& level, Style style, float skill, base::Random random) {
    return Tailor{level, style, skill, random}.outfit();
}

}  // namespace oiw::bots
