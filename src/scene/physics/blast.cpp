#include "scene/physics/blast.h"

namespace oiw::scene {

float Shockwave::shareAt(Vec3 point, const collision::World& world) const {
    const float distance = glm::distance(point, centre);
    return distance < radius && !world.blocks(centre, point, assets::contents::solid) ? 1 - distance / radius
                                                                                      : 0;
}

Vec3 Shockwave::wayAt(Vec3 point) const {
    return normalizeOrZero(normalizeOrZero(point - centre) + Vec3{0, 0, 0.9F});
}

std::optional<Shockwave> shockwaveOf(const sim::Event& event, const sim::Level& level) {
    using enum assets::ExplosionType;
    if (event.kind == sim::EventKind::Shove) {
        constexpr float strongest = 2;
        return Shockwave{event.from + Vec3{0, 0, 8}, event.to.x, glm::clamp(event.to.z, 0.0F, strongest),
                         Vec2{100, 0}};
    }
    if (event.kind != sim::EventKind::Explosion) return std::nullopt;
    const assets::Explosion& figures = level.weapons[event.weapon].projectile.explosion;
    if (figures.type == Flashbang || figures.type == Smoke) return std::nullopt;
    return Shockwave{event.to + event.normal * 8.0F, static_cast<float>(figures.radius),
                     figures.type == None ? 0.3F : 1, Vec2{figures.innerDamage, figures.outerDamage}};
}

}  // namespace oiw::scene
