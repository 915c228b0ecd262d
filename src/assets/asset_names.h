// The assets that this module asks for by name.
#pragma once

#include <array>

#include "assets/asked_name.h"

namespace oiw::assets::names {

// What the original puts in the place of a missing asset.
inline constexpr AskedName defaultImage{"image", "$white"};
inline constexpr AskedName defaultMaterial{"material", "$default"};
inline constexpr AskedName defaultModel{"xmodel", "void"};
inline constexpr AskedName defaultAnimation{"xanim", "void"};
inline constexpr AskedName defaultWeapon{"weapon", "defaultweapon_mp"};
inline constexpr AskedName defaultFont{"font", "fonts/consolefont"};
inline constexpr AskedName defaultTechniqueSet{"techniqueset", "default"};
inline constexpr AskedName defaultLight{"lightdef", "light_dynamic"};
inline constexpr AskedName defaultPhysicsPreset{"physpreset", "default"};
inline constexpr AskedName defaultSound{"sound", "null"};
inline constexpr AskedName defaultSoundCurve{"soundcurve", "default"};
inline constexpr AskedName defaultLoadedSound{"loadedsound", "null.wav"};
inline constexpr AskedName defaultEffect{"fx", "misc/missing_fx"};
inline constexpr AskedName defaultImpactTable{"impactfx", "default"};
inline constexpr AskedName defaultMenu{"menu", "default_menu"};

// The library makes these itself, as the original does, and also the default image.
inline constexpr AskedName blackImage{"image", "$black"};
inline constexpr AskedName greyImage{"image", "$gray"};
inline constexpr AskedName flatNormalMap{"image", "$identitynormalmap"};

inline constexpr AskedName mapsTable{"stringtable", "mp/mapsTable.csv"};
inline constexpr AskedName statsTable{"stringtable", "mp/statsTable.csv"};
inline constexpr AskedName standInTable{"stringtable", "oiw/stand_ins.csv", Home::BasePack};

inline constexpr std::array all{defaultImage,        defaultMaterial,    defaultModel,
                                defaultAnimation,    defaultWeapon,      defaultFont,
                                defaultTechniqueSet, defaultLight,       defaultPhysicsPreset,
                                defaultSound,        defaultSoundCurve,  defaultLoadedSound,
                                defaultEffect,       defaultImpactTable, defaultMenu,
                                blackImage,          greyImage,          flatNormalMap,
                                mapsTable,           statsTable,         standInTable};

}  // namespace oiw::assets::names
