// Sprites: muzzle flashes, tracers, what bullets throw up and leave behind, and contact shadows.
#pragma once

#include <algorithm>
#include <span>

#include "base/random.h"
#include "render/renderer.h"
#include "sim/snapshot.h"

namespace oiw::scene {

// The light that a shot throws on whoever fired it.
Vec3 flashLight(float sinceShot);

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

class Effects {
public:
    explicit Effects(render::Renderer& renderer);

    void advance(float seconds);
    void addShot(const sim::Event& shot);
    void draw(render::View& view) const;

    // `shots` gives each flash its own shape.
    void drawFlash(const Transform& muzzle, float sinceShot, uint8_t shots, bool firstPerson,
                   render::View& view) const;

    // `reach` is from the centre to the front edge, and is laid onto the ground.
    render::Sprite shadow(Vec3 centre, Vec3 normal, Vec3 reach, float halfWidth, float darkness) const;

private:
    struct Tracer {
        Vec3 start{0};
        Vec3 direction{0};
        float range = 0;
        float age = 0;
    };
    struct Particle {
        Vec3 origin{0};
        Vec3 velocity{0};
        Vec4 colour{1};
        Vec2 radius{1};  // at birth and at death
        float gravity = 0;
        float drag = 1;  // the share of its speed that it loses in a second, as a rate
        float roll = 0;
        float life = 1;
        float age = 0;
        bool glows = false;
    };
    struct Mark {
        render::Sprite sprite;
        float age = 0;
    };

    void addImpact(const sim::Event& shot);
    Vec3 scattered(Vec3 direction, float spread);

    render::MaterialHandle flash_;
    render::MaterialHandle tracer_;
    render::MaterialHandle puff_;
    render::MaterialHandle mark_;
    render::MaterialHandle shadow_;
    base::Random random_;
    Recent<Tracer, 64> tracers_;
    Recent<Particle, 384> particles_;
    Recent<Mark, 256> marks_;
};

}  // namespace oiw::scene
