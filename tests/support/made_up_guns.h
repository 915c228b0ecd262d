// The guns of the made-up installs. Their tables have the columns of the real games', and their models are
// boxes. Each gun hides the tags of the attachments that it lacks, such as tag_reflex.
//
// World at War:      thompson (silenced aperture bigammo), kar98k (scoped bayonet gl), mg42 (bipod), colt;
//                    frag_grenade, sticky_grenade, molotov; m8_white_smoke, tabun_gas, signal_flare;
//                    satchel_charge, mine_bouncing_betty, bazooka, m2_flamethrower
// Black Ops:         ak47 (reflex acog ir gl mk ft silencer extclip dualclip), mp5k (reflex silencer rf),
//                    l96a1 (vzoom), python (acog); the camouflages 1, 8 and 15, which is gold
// Modern Warfare 2:  m4 (reflex acog silencer gl, and their pairs), cheytac (silencer), usp (silencer); the
//                    camouflages 1 and 6 on the m4. These weapons are in common_mp, and the others' are files
#pragma once

#include "formats/iwd.h"
#include "support/made_up_zone.h"

namespace oiw::test {

// An install before it is written.
struct MadeUpParts {
    MadeUpZone first;      // code_post_gfx_mp
    MadeUpZone common;     // common_mp
    MadeUpZone localized;  // the first's localized twin
    std::vector<formats::IwdFile> files;
};

void addMadeUpGuns(MadeUpParts& parts);

}  // namespace oiw::test
