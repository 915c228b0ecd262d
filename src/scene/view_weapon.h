// The arms and the gun in first person.
#pragma once

#include <memory>

#include "scene/figure.h"
#include "scene/gunfire.h"
#include "scene/hand_motion.h"

namespace oiw::scene {

// How the hands stand to the world.
struct Hold {
    Transform sight;  // the eye, looking where the gun points
    Vec3 lightingOrigin{0};
    float dip = 0;  // inches that the eye has sunk after a landing
    // In Bodycam the gun lies exactly along its shots, which leave the sight's line as a wall tucks it in.
    Vec3 shots{1, 0, 0};
    float tuck = 0;
};

// A weapon, in one camouflage and one pair of hands.
class ViewWeapon {
public:
    ViewWeapon(const assets::Library& library, const assets::Weapon& weapon, uint8_t camouflage,
               std::string_view hands, render::Renderer& renderer);

    // Adds the models to `view`. Of two guns, the tags are those of the one that fired last.
    GunTags draw(const HandMotion& motion, const Hold& hold, render::View& view,
                 std::vector<Transform>& bones);

    render::MaterialHandle scopePicture() const { return scopePicture_; }
    bool staysUnderLens() const { return staysUnderLens_; }

private:
    // The hip's animation, and the one for the sights.
    using ClipPair = std::array<anim::Clip, 2>;

    GunTags drawHand(const HandMotion& motion, const Hold& hold, render::View& view,
                     std::vector<Transform>& bones);
    void animate(const HandMotion& motion);
    void playShot(const HandMotion& motion);
    void playSprint(const HandMotion& motion);
    void playAction(const HandMotion::Layer& layer, float aim);
    void playAim(const HandMotion& motion);
    float sunk(const HandMotion& motion) const;
    float thrust(const HandMotion& motion) const;
    Transform sprintPose(const HandMotion& motion) const;
    Transform carry(const HandMotion& motion, const Hold& hold) const;

    Figure figure_;
    std::optional<size_t> grip_;
    std::optional<size_t> muzzle_;
    std::optional<size_t> port_;
    anim::Clip idle_;
    anim::Clip emptyIdle_;
    ClipPair fire_;
    ClipPair lastShot_;
    anim::Clip aimedRechamber_;
    anim::Clip sprintIn_;
    anim::Clip sprintLoop_;
    anim::Clip sprintOut_;
    anim::Clip aimUp_;
    anim::Clip aimDown_;
    std::array<anim::Clip, handActionCount> actions_;
    Vec3 restingGrip_{0};
    Angles restingBarrel_;  // how far from the line of sight it points at the hip
    render::MaterialHandle scopePicture_ = render::MaterialHandle::White;
    assets::SprintPose sprint_;
    float sideways_ = 0;  // to the left
    bool isLeft_ = false;
    bool staysUnderLens_ = false;
    std::unique_ptr<ViewWeapon> left_;  // the other of two guns
};

}  // namespace oiw::scene
