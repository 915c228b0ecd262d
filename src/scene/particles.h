// Short-lived sprites that fly, grow and fade, and the marks that stay on surfaces.
#pragma once

#include <algorithm>
#include <span>

#include "assets/material.h"
#include "base/random.h"
#include "scene/fx/painter.h"

namespace oiw::scene {

// Keeps the newest `Capacity` items.
template <typename Item, size_t Capacity>
class Recent {
public:
    void add(const Item& item) { items_[added_++ % Capacity] = item; }
    void clear() { added_ = 0; }
    std::span<Item> items() { return {items_.data(), std::min(added_, Capacity)}; }
    std::span<const Item> items() const { return {items_.data(), std::min(added_, Capacity)}; }

private:
    std::array<Item, Capacity> items_{};
    size_t added_ = 0;
};

// In the order of names::sprites. The first three take the map's light, and the last two lie on surfaces.
enum class Guise : uint8_t { Puff, Smoke, Debris, Flash, Fire, Glow, Streak, Beam, BulletMark, Scorch };
inline constexpr size_t lookCount = 10;
using SpriteMaterials = std::array<render::MaterialHandle, lookCount>;

struct Mote {
    Guise look = Guise::Puff;  // a streak is drawn along its velocity
    Vec3 origin{0};
    Vec3 velocity{0};
    Vec4 colour{1};
    Vec2 radius{1};  // at birth and at death
    float gravity = 0;
    float drag = 1;  // the share of its speed that it loses in a second, as a rate
    float life = 1;
    float age = 0;  // below zero, it is yet to appear
    float roll = 0;
    Vec3 facing{0};  // zero faces the eye
};

class Particles {
public:
    explicit Particles(const SpriteMaterials& materials) : materials_{materials} {}

    // Each is rolled at random.
    void add(Mote particle);
    void addMark(Guise look, Vec3 centre, Vec3 normal, float radius);

    void advance(float seconds);
    void draw(render::View& view) const;

    render::MaterialHandle material(Guise look) const { return materials_[static_cast<size_t>(look)]; }
    float between(float least, float most) { return random_.between(least, most); }
    // A unit vector, off `direction` by up to `spread` on each axis.
    Vec3 scattered(Vec3 direction, float spread);

private:
    struct Mark {
        render::Sprite sprite;
        float age = 0;
    };

    SpriteMaterials materials_;
    base::Random random_;
    Recent<Mote, 2048> particles_;
    Recent<Mark, 256> marks_;
};

// Of what a bullet or a blast throws up from it.
Vec3 dustColour(assets::SurfaceType surface);

std::array<Vec3, 4> rolledSquare(const Axes& plane, Vec3 centre, float radius, float roll);
// A ribbon that turns about its own length to face the eye.
std::array<Vec3, 4> ribbon(Vec3 from, Vec3 to, Vec2 halfWidths, Vec3 eye);

}  // namespace oiw::scene
