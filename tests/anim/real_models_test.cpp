// Real skeletons and animations, from community zones. What they must do follows from what they are: a
// file's two descriptions of a pose agree, limbs keep their length, and aimed sights look down the view.
#include <algorithm>

#include <gtest/gtest.h>

#include "anim/pose.h"
#include "base/text.h"
#include "formats/zone/zone.h"
#include "support/corpus.h"

namespace oiw::anim {
namespace {

template <typename Asset>
const Asset& realAsset(const std::vector<Asset>& all, std::string_view name) {
    const auto found = std::ranges::find_if(
        all, [&](const Asset& asset) { return base::equalsIgnoringCase(asset.name, name); });
    if (found == all.end()) base::fail("the zone has no '{}'", name);
    return *found;
}

Transform realBone(const Rig& rig, const Pose& pose, std::string_view name) {
    const auto bone = rig.findBone(name);
    if (!bone) base::fail("the rig has no '{}'", name);
    return pose.transform(*bone);
}

TEST(RealModels, BodiesAtRestAreInTheirBindPoseAndWearTheirHeads) {
    SKIP_WITHOUT_CORPUS();
    const auto bundle = formats::readZone(test::corpusFolder() / "mods/iw3xo_common/xcommon_iw3xo.ff").bundle;
    for (const auto& [bodyName, headName] :
         {std::pair{"body_mp_usmc_assault", "head_mp_usmc_tactical_mich"},
          std::pair{"body_mp_arab_regular_assault", "head_mp_arab_regular_suren"}}) {
        const assets::Model& body = realAsset(bundle.models, bodyName);
        const assets::Model& head = realAsset(bundle.models, headName);
        Rig rig;
        rig.attach(body);
        rig.attach(head);
        EXPECT_LT(rig.bones().size(), body.bones.size() + head.bones.size());
        EXPECT_EQ(findAimBones(rig).size(), 2U);

        const Pose pose{rig};
        std::array<Transform, assets::maxBones> matrices;
        pose.skin(0, matrices);
        for (size_t bone = 0; bone < body.bones.size(); ++bone) {
            const Vec3 nearby = body.bones[bone].bindTranslation + Vec3{3, 4, 5};
            EXPECT_LT(glm::distance(matrices[bone].apply(nearby), nearby), 0.05F) << body.bones[bone].name;
        }

        pose.skin(1, matrices);
        // A head is modelled about its own root, the top of the spine.
        const Vec3 joint = matrices[0].apply(realAsset(head.bones, "j_head").bindTranslation);
        EXPECT_LT(glm::distance(joint, realBone(rig, pose, "j_head").origin), 0.5F) << headName;
        EXPECT_NEAR(realBone(rig, pose, "tag_eye").origin.z, 67, 4) << headName;
    }
}

TEST(RealModels, FirstPersonArmsTakeShapeFromTheirAnimationAndAimAlongTheView) {
    SKIP_WITHOUT_CORPUS();
    const auto bundle = formats::readZone(test::corpusFolder() / "mods/rsq/mod.ff").bundle;
    const assets::Model& hands = realAsset(bundle.models, "viewmodel_base_viewhands");
    Rig rig;
    rig.attach(hands);
    rig.attach(realAsset(bundle.models, "viewmodel_ak47_mp"), "tag_weapon");
    const Clip aim{rig, realAsset(bundle.animations, "viewmodel_ak47_ads_up")};
    Pose pose{rig};
    pose.play(Clip{rig, realAsset(bundle.animations, "viewmodel_ak47_idle")}, 0);

    pose.play(aim, 0);
    pose.solve();
    const float modelledForearm = glm::distance(realAsset(hands.bones, "j_elbow_le").bindTranslation,
                                                realAsset(hands.bones, "j_wrist_le").bindTranslation);
    EXPECT_NEAR(
        glm::distance(realBone(rig, pose, "j_elbow_le").origin, realBone(rig, pose, "j_wrist_le").origin),
        modelledForearm, 0.2F);
    EXPECT_LT(realBone(rig, pose, "tag_flash").origin.y, -1) << "from the hip, the muzzle is right of centre";

    pose.play(aim, 1);
    pose.solve();
    const Transform muzzle = realBone(rig, pose, "tag_flash");
    EXPECT_GT(muzzle.origin.x, 15);
    EXPECT_NEAR(muzzle.origin.y, 0, 0.1F);
    EXPECT_NEAR(muzzle.origin.z, -2, 1) << "the bore is a little below the sights";
    EXPECT_GT(muzzle.axes.forward.x, 0.999F);
}

}  // namespace
}  // namespace oiw::anim
