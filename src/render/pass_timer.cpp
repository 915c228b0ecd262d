#include "render/pass_timer.h"

namespace oiw::render {
namespace {

// Enough for four players with scopes. In a frame with more views, the rest counts as the overlay.
constexpr uint32_t timestampCount = 96;

}  // namespace

PassTimer::PassTimer(const Device& device) : device_{device} {
    const VkQueryPoolCreateInfo info{
        .sType = VK_STRUCTURE_TYPE_QUERY_POOL_CREATE_INFO,
        .queryType = VK_QUERY_TYPE_TIMESTAMP,
        .queryCount = timestampCount,
    };
    queries_ =
        device.create(device.api().vkCreateQueryPool, device.api().vkDestroyQueryPool, info, "make a timer");
}

void PassTimer::start(const Commands& commands) {
    lap_ = {};
    cpuMs_ = {};
    stamped_.clear();
    device_.api().vkCmdResetQueryPool(commands.get(), queries_.get(), 0, timestampCount);
    if (device_.timestampBits() > 0) stamp(commands, 0);
}

void PassTimer::end(const Commands& commands, Pass pass) {
    cpuMs_[static_cast<size_t>(pass)] += std::exchange(lap_, {}).milliseconds();
    if (device_.timestampBits() == 0 || (stamped_.size() + 2 >= timestampCount && pass != Pass::Overlay))
        return;
    stamped_.push_back(pass);
    stamp(commands, stamped_.size());
}

PassTimes PassTimer::takeGpuMs() {
    PassTimes times{};
    if (stamped_.empty()) return times;
    std::array<uint64_t, timestampCount> ticks{};
    check(device_.api().vkGetQueryPoolResults(
              device_.get(), queries_.get(), 0, static_cast<uint32_t>(stamped_.size() + 1), sizeof(ticks),
              ticks.data(), sizeof(uint64_t), VK_QUERY_RESULT_64_BIT | VK_QUERY_RESULT_WAIT_BIT),
          "read a timer");
    for (size_t i = 0; i < stamped_.size(); ++i) {
        const uint64_t elapsed = (ticks[i + 1] - ticks[i]) & (UINT64_MAX >> (64 - device_.timestampBits()));
        times[static_cast<size_t>(stamped_[i])] +=
            static_cast<double>(elapsed) * device_.properties().limits.timestampPeriod * 1e-6;
    }
    stamped_.clear();
    return times;
}

// The first, too, waits for all earlier work, so that the previous frame's tail is not counted.
void PassTimer::stamp(const Commands& commands, size_t query) const {
    device_.api().vkCmdWriteTimestamp2(commands.get(), VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT, queries_.get(),
                                       static_cast<uint32_t>(query));
}

}  // namespace oiw::render
