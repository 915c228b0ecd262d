#include "bots/guns.h"

#include <algorithm>
#include <cmath>

namespace oiw::bots {

GunRole roleOf(const assets::Weapon& gun) {
    const bool automatic = gun.fireType == assets::FireType::FullAuto;
    if (gun.shotCount > 1 || gun.flamethrower) return GunRole::Scatter;
    if (gun.weaponClass == assets::WeaponClass::Pistol) return GunRole::Sidearm;
    if (!automatic && (gun.adsZoomFov < 25 || gun.boltAction)) return GunRole::Long;
    if (gun.clipSize >= 75) return GunRole::Support;
    return gun.minDamage < gun.damage && gun.minDamageRange < 1400 ? GunRole::Close : GunRole::Rifle;
}

float rangeScaleOf(const assets::Weapon& gun) {
    constexpr std::array<float, gunRoleCount> scales{0.45F, 0.25F, 0.55F, 1, 1.15F, 2};
    return scales[static_cast<size_t>(roleOf(gun))];
}

float reachOf(const assets::Weapon& gun) {
    constexpr float anySight = 8192;
    const bool fades = gun.shotCount > 1 || gun.flamethrower || gun.minDamage <= 0;
    return fades && gun.minDamageRange > 0 ? std::min(gun.minDamageRange * 0.9F, anySight) : anySight;
}

float worthOf(const assets::Weapon& gun) {
    constexpr float rifleRange = 900;
    constexpr float fastestClickMs = 160;
    constexpr float goodKillMs = 550;
    const float fade = std::clamp((rifleRange * rangeScaleOf(gun) - gun.maxDamageRange) /
                                      std::max(gun.minDamageRange - gun.maxDamageRange, 1.0F),
                                  0.0F, 1.0F);
    const float pellets = std::max(static_cast<float>(gun.shotCount) / 2, 1.0F);
    const float damage =
        pellets * std::lerp(static_cast<float>(gun.damage), static_cast<float>(gun.minDamage), fade);
    if (gun.type != assets::WeaponType::Bullet || damage < 1 || gun.clipSize <= 0 || gun.startAmmo <= 0)
        return 0;
    const float shots = std::ceil(100 / damage);
    float betweenMs =
        static_cast<float>(gun.fireTime) + (gun.boltAction ? static_cast<float>(gun.times.rechamber) : 0);
    if (gun.fireType == assets::FireType::SingleShot) betweenMs = std::max(betweenMs, fastestClickMs);
    const float reloads = std::floor((shots - 1) / static_cast<float>(gun.clipSize));
    const float killMs = 100 + static_cast<float>(gun.adsInTime) + (shots - 1) * betweenMs +
                         reloads * static_cast<float>(gun.reloadTime);
    return std::clamp(goodKillMs / killMs, 0.0F, 2.0F);
}

}  // namespace oiw::bots
