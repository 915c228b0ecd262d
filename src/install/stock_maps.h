// The maps that are sold with CoD4 and its patches.
#pragma once

#include <array>

namespace oiw::install {

inline constexpr std::array stockMaps{
    "mp_backlot",     "mp_bloc",   "mp_bog",       "mp_broadcast", "mp_carentan",   "mp_cargoship",
    "mp_citystreets", "mp_convoy", "mp_countdown", "mp_crash",     "mp_crash_snow", "mp_creek",
    "mp_crossfire",   "mp_farm",   "mp_killhouse", "mp_overgrown", "mp_pipeline",   "mp_shipment",
    "mp_showdown",    "mp_strike", "mp_vacant"};

}  // namespace oiw::install
