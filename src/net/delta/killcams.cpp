#include "net/delta/killcams.h"

#include "net/delta/codes.h"
#include "net/killcam_schema.h"
#include "net/messages.h"
#include "sim/level.h"

namespace oiw::net {

Packet KillcamWriter::write(sim::Slot viewer, const Killcam& killcam, const sim::Snapshot& past,
                            const Outlook& outlook) {
    base::BitWriter out;
    out.integer(viewer, 0, sim::maxPlayers - 1);
    const std::pair which{killcam.kill.number, killcam.final};
    if (writeFlag(out, std::exchange(announced_, which) != which))
        describeKillcam(out, killcam, {level_.weapons.size()});
    flatten(past, level_, whole_, scratch_);
    frames_.write(out, past, whole_, outlook);
    frames_.confirmAll();
    return std::move(out).finish();
}

KillcamFrame KillcamReader::read(base::ByteSpan packet) {
    base::BitReader in{packet, "a killcam from the server"};
    KillcamFrame frame;
    in.integer(frame.viewer, 0, sim::maxPlayers - 1);
    if (readFlag(in)) describeKillcam(in, killcam_, {level_.weapons.size()});
    frame.killcam = killcam_;
    frame.snapshot = frames_.read(in);
    in.finish();
    if (const std::string_view fault = faultOf(frame); !fault.empty()) in.fail(fault);
    return frame;
}

}  // namespace oiw::net
