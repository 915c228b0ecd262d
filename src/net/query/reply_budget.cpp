#include "net/query/reply_budget.h"

#include <algorithm>

namespace oiw::net {

bool Bucket::has(double amount, Allowance allowance, double now) {
    spent_ = std::max(spent_ - (now - time_) * allowance.perSecond, 0.0);
    time_ = now;
    return spent_ + amount <= allowance.burst;
}

ReplyBudget::ReplyBudget(const ReplyLimits& limits) : limits_{limits}, hosts_(8192) {}

bool ReplyBudget::spend(Address to, size_t requestBytes, size_t replyBytes, double now) {
    constexpr size_t headerBytes = 28;
    const auto cost = static_cast<double>(replyBytes + headerBytes);
    const bool amplifies = replyBytes > requestBytes;
    Bucket& all = amplifies ? amplifying_ : even_;
    Bucket& host = hosts_[spread_.hash({to.host}) % hosts_.size()];
    if (!all.has(cost, amplifies ? limits_.amplifying : limits_.even, now) ||
        !host.has(cost, limits_.eachHost, now))
        return false;
    all.take(cost);
    host.take(cost);
    return true;
}

}  // namespace oiw::net
