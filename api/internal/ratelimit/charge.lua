-- Charges all the buckets in KEYS, or none, as local.go does in memory.
--
-- ARGV is whether to give credit, then each bucket's rate, burst and charge.
-- A key holds a bucket's tokens and the microsecond at which they were counted,
-- and expires when the bucket is full again.
-- The answer is whether the charge was made, then the tokens left in each bucket.

local time = redis.call("TIME")
local now = time[1] * 1000000 + time[2]

local allowed, buckets = 1, {}
for i, key in ipairs(KEYS) do
  local b = { rate = tonumber(ARGV[3 * i - 1]), burst = tonumber(ARGV[3 * i]), charge = tonumber(ARGV[3 * i + 1]) }
  local stored = redis.call("HMGET", key, "tokens", "at")
  local earned = math.max(now - (stored[2] or now), 0) / 1000000 * b.rate
  b.tokens = math.min((stored[1] or b.burst) + earned, b.burst)
  if ARGV[1] == "0" and b.charge > 0 and b.tokens < b.charge then
    allowed = 0
  end
  buckets[i] = b
end

local answer = { tostring(allowed) }
for i, b in ipairs(buckets) do
  if allowed == 1 then
    b.tokens = math.min(b.tokens - b.charge, b.burst)
    redis.call("HSET", KEYS[i], "tokens", b.tokens, "at", now)
    redis.call("EXPIRE", KEYS[i], math.floor((b.burst - b.tokens) / b.rate) + 1)
  end
  answer[i + 1] = tostring(b.tokens)
end
return answer
