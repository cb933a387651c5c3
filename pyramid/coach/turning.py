from pyramid.coach.review import find_turning_point

__all__ = ["find_turning_point"]
