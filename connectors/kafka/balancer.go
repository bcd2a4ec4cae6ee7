package kafka

import (
	"slices"

	kafkago "github.com/segmentio/kafka-go"

	"triplemill/pipeline/checkpoint"
)

// A balancer spreads the partitions of all topics evenly over a group. kafka-go's own deal out each topic alone,
// which gives every one-partition topic to one member, and assign nothing when one broker has not heard of a topic.
type balancer struct {
	known func() []checkpoint.Partition // the partitions that this member knows to exist
}

func (balancer) ProtocolName() string      { return "triplemill" }
func (balancer) UserData() ([]byte, error) { return nil, nil }

func (b balancer) AssignGroups(members []kafkago.GroupMember, listed []kafkago.Partition) kafkago.GroupMemberAssignments {
	partitions := b.known()
	for _, partition := range listed {
		partitions = append(partitions, checkpoint.Partition{Topic: partition.Topic, Number: partition.ID})
	}
	slices.SortFunc(partitions, checkpoint.Partition.Compare)

	assignments, loads := kafkago.GroupMemberAssignments{}, map[string]int{}
	for _, member := range members {
		assignments[member.ID] = map[string][]int{}
	}
	for _, partition := range slices.Compact(partitions) {
		lightest := ""
		for _, member := range members {
			if slices.Contains(member.Topics, partition.Topic) && (lightest == "" || loads[member.ID] < loads[lightest]) {
				lightest = member.ID
			}
		}
		loads[lightest]++
		assignments[lightest][partition.Topic] = append(assignments[lightest][partition.Topic], partition.Number)
	}
	return assignments
}
