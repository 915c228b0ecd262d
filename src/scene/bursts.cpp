#include "scene/bursts.h"

namespace oiw::scene {
namespace {

void addSparks(Particles& particles, const Strike& strike, int count, float speed) {
    for (int spark = 0; spark < count; ++spark) {
        particles.add(
            {.look = Guise::Streak,
             .origin = strike.at + strike.normal * 4.0F,
             .velocity = particles.scattered(strike.normal, 1.1F) * speed * particles.between(0.4F, 1),
             .radius = {1.1F, 0.5F},
             .gravity = 600,
             .drag = 1.8F,
             .life = particles.between(0.3F, 0.8F)});
    }
}

// A glare in the air, and its light on the surface.
void addGlare(Particles& particles, const Strike& strike, Vec3 colour, float radius, float life) {
    particles.add({.look = Guise::Glow,
                   .origin = strike.at + strike.normal * (radius / 5),
                   .colour = {colour, 1},
                   .radius = Vec2{radius},
                   .life = life});
    particles.add({.look = Guise::Glow,
                   .origin = strike.at + strike.normal * 2.0F,
                   .colour = {colour, 0.8F},
                   .radius = Vec2{radius * 1.5F},
                   .life = life * 1.5F,
                   .facing = strike.normal});
}

// Dust that the shock drives along the surface.
void addDustRing(Particles& particles, const Strike& strike, float size, float opacity) {
    constexpr int puffs = 10;
    const Axes plane = toAxes(toAngles(strike.normal));
    for (int puff = 0; puff < puffs; ++puff) {
        const float around = (static_cast<float>(puff) + particles.between(0, 0.8F)) * 360 / puffs;
        const Vec3 outward = plane.toWorld({0.12F, cosDegrees(around), sinDegrees(around)});
        particles.add({.origin = strike.at + strike.normal * (14 * size),
                       .velocity = outward * particles.between(380, 560) * size,
                       .colour = {dustColour(strike.surface), opacity},
                       .radius = Vec2{18, 56} * size,
                       .drag = 4,
                       .life = particles.between(1.1F, 1.9F)});
    }
}

void addPlume(Particles& particles, const Strike& strike, Vec4 colour, float size, int puffs) {
    for (int puff = 0; puff < puffs; ++puff) {
        particles.add(
            {.look = Guise::Smoke,
             .origin = strike.at + strike.normal * (24 * size),
             .velocity = particles.scattered(strike.normal, 0.7F) * particles.between(50, 330) * size,
             .colour = {Vec3{colour} * particles.between(0.8F, 1.25F), colour.w},
             .radius = Vec2{28, particles.between(60, 85)} * size,
             .gravity = -45,
             .drag = 3,
             .life = particles.between(1.8F, 3.2F),
             .age = -0.04F});
    }
}

void addFlames(Particles& particles, const Strike& strike, float size, int flames) {
    for (int flame = 0; flame < flames; ++flame) {
        particles.add(
            {.look = Guise::Fire,
             .origin = strike.at + strike.normal * (16 * size),
             .velocity = particles.scattered(strike.normal, 0.9F) * particles.between(160, 620) * size,
             .colour = {1, 0.8F, 0.65F, 0.62F},
             .radius = Vec2{24, particles.between(48, 70)} * size,
             .gravity = -160,
             .drag = 8,
             .life = particles.between(0.22F, 0.5F)});
    }
}

}  // namespace

void addImpact(Particles& particles, const Strike& strike, float strength) {
    using enum assets::SurfaceType;
    const Vec3 colour = dustColour(strike.surface);
    const bool flesh = strike.surface == Flesh;
    const bool metal = strike.surface == Metal || strike.surface == PaintedMetal;
    for (int puff = 0; static_cast<float>(puff) < 3 * strength; ++puff) {
        const float speed = 25 + 60 * static_cast<float>(puff);
        particles.add({.origin = strike.at + strike.normal * 2.5F,
                       .velocity = particles.scattered(strike.normal, 0.3F) * (flesh ? speed / 3 : speed),
                       .colour = {colour, metal ? 0.3F : 0.75F},
                       .radius = {3, particles.between(9, 15)},
                       .gravity = flesh ? 120.0F : 20.0F,
                       .drag = 7,
                       .life = particles.between(0.5F, 0.9F) * (flesh ? 0.5F : 1)});
    }
    for (int chip = 0; static_cast<float>(chip) < 4 * strength; ++chip) {
        particles.add({.look = metal ? Guise::Flash : Guise::Puff,
                       .origin = strike.at + strike.normal,
                       .velocity = particles.scattered(strike.normal, 0.8F) * particles.between(90, 240),
                       .colour = metal ? Vec4{1} : Vec4{colour * 0.6F, 1},
                       .radius = Vec2{particles.between(0.5F, 0.9F)},
                       .gravity = 700,
                       .life = particles.between(0.2F, 0.4F)});
    }
    if (flesh) return;
    particles.add({.look = Guise::Flash,
                   .origin = strike.at + strike.normal * 2.0F,
                   .colour = {1, 1, 1, metal ? 1 : 0.5F},
                   .radius = Vec2{4, 6} * glm::min(strength, 1.0F),
                   .life = 0.045F});
}

void addFireball(Particles& particles, const Strike& strike, float size) {
    addPlume(particles, strike, {glm::mix(Vec3{0.24F}, dustColour(strike.surface), 0.15F), 0.9F}, size, 9);
    addDustRing(particles, strike, size, 0.7F);
    for (int clump = 0; clump < 8; ++clump) {
        particles.add(
            {.look = Guise::Debris,
             .origin = strike.at + strike.normal * 8.0F,
             .velocity = particles.scattered(strike.normal, 0.6F) * particles.between(250, 560) * size,
             .colour = {dustColour(strike.surface) * 0.3F, 1},
             .radius = Vec2{10, 40} * size,
             .gravity = 650,
             .life = particles.between(0.8F, 1.3F)});
    }
    addFlames(particles, strike, size, 7);
    addSparks(particles, strike, 20, 1000 * size);
    addGlare(particles, strike, {1, 0.62F, 0.28F}, 150 * size, 0.16F);
}

void addFlashbang(Particles& particles, const Strike& strike) {
    addPlume(particles, strike, {1, 1, 1, 0.55F}, 0.45F, 5);
    addSparks(particles, strike, 16, 700);
    addGlare(particles, strike, {1, 1, 1}, 200, 0.18F);
    addGlare(particles, strike, {0.85F, 0.92F, 1}, 70, 0.25F);
}

void addStunBlast(Particles& particles, const Strike& strike) {
    addPlume(particles, strike, {0.7F, 0.7F, 0.7F, 0.6F}, 0.55F, 4);
    addDustRing(particles, strike, 0.9F, 0.55F);
    addSparks(particles, strike, 8, 600);
    addGlare(particles, strike, {1, 0.85F, 0.6F}, 90, 0.1F);
}

void addBomblet(Particles& particles, const Strike& strike) {
    addPlume(particles, strike, {glm::mix(Vec3{0.2F}, dustColour(strike.surface), 0.25F), 0.85F}, 1.7F, 4);
    addFlames(particles, strike, 1.7F, 5);
    addSparks(particles, strike, 10, 1400);
    addGlare(particles, strike, {1, 0.62F, 0.28F}, 220, 0.16F);
}

void addAirburst(Particles& particles, Vec3 at, float size) {
    for (const float side : {-1.0F, 1.0F}) {
        const Strike strike{at, {0, 0, side}};
        addPlume(particles, strike, {Vec3{0.14F}, 0.9F}, 3.4F * size, 7);
        addFlames(particles, strike, 4 * size, 8);
        addSparks(particles, strike, 24, 2200 * size);
    }
    for (int piece = 0; piece < 14; ++piece) {
        particles.add({.look = piece % 2 == 0 ? Guise::Debris : Guise::Fire,
                       .origin = at,
                       .velocity = particles.scattered({0, 0, 1}, 2) * particles.between(400, 900) * size,
                       .colour = piece % 2 == 0 ? Vec4{Vec3{0.1F}, 1} : Vec4{1},
                       .radius = Vec2{50, piece % 2 == 0 ? 110 : 20} * size,
                       .gravity = 600,
                       .drag = 0.6F,
                       .life = particles.between(1.6F, 2.6F)});
    }
    particles.add({.look = Guise::Glow,
                   .origin = at,
                   .colour = {1, 0.62F, 0.28F, 1},
                   .radius = Vec2{800 * size},
                   .life = 0.25F});
}

void addEngineSmoke(Particles& particles, Vec3 at, Vec3 velocity, float seconds, bool burning) {
    constexpr float puffsASecond = 24;
    constexpr float spacing = 14;
    constexpr float mostPuffs = 16;
    const float rate = glm::max(puffsASecond, glm::length(velocity) / spacing);
    const auto puffs = static_cast<int>(glm::min(seconds * rate + particles.between(0, 1), mostPuffs));
    for (int puff = 0; puff < puffs; ++puff) {
        const Vec3 origin = at - velocity * (seconds * static_cast<float>(puff) / static_cast<float>(puffs));
        const Vec3 drift = particles.scattered({0, 0, 1}, 1) * 50.0F;
        particles.add({.look = Guise::Smoke,
                       .origin = origin,
                       .velocity = drift,
                       .colour = burning ? Vec4{Vec3{0.1F}, 0.9F} : Vec4{0.2F, 0.17F, 0.14F, 0.55F},
                       .radius = {44, burning ? 140 : 120},
                       .life = particles.between(2, 3)});
        if (burning)
            particles.add(
                {.look = Guise::Fire, .origin = origin, .velocity = drift, .radius = {70, 36}, .life = 0.4F});
    }
}

void addTrail(Particles& particles, Vec3 from, Vec3 to, bool rocket) {
    constexpr float spacing = 16;
    constexpr float mostPuffs = 12;
    // Rounding at random keeps the spacing the same at any frame rate.
    const auto puffs =
        static_cast<int>(glm::min(glm::distance(from, to) / spacing + particles.between(0, 1), mostPuffs));
    for (int puff = 0; puff < puffs; ++puff) {
        particles.add(
            {.origin = glm::mix(to, from, (static_cast<float>(puff) + 0.5F) / static_cast<float>(puffs)),
             .velocity = particles.scattered({0, 0, 1}, 2) * 9.0F,
             .colour = {1.3F, 1.33F, 1.3F, rocket ? 0.85F : 0.35F},
             .radius = rocket ? Vec2{11, 30} : Vec2{7, 14},
             .life = particles.between(0.8F, 1.2F) * (rocket ? 1.7F : 0.6F)});
    }
}

}  // namespace oiw::scene
